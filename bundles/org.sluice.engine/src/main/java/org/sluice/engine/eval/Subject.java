package org.sluice.engine.eval;

import org.sluice.engine.batch.BadValue;

/**
 * What a message about a bad value names.
 *
 * @param label such as "field qty"
 * @param secret whether the value must stay out of messages
 * @param stored whether the value is an input's own, as it was read
 */
public record Subject(String label, boolean secret, boolean stored) {
  /** The fault that a bad value of this subject is. */
  public Fault fault(BadValue bad) {
    return new Fault(label + ": " + bad.describe(secret), stored && bad.isInData());
  }
}

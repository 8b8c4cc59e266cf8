package org.sluice.engine.eval;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.Field;

/**
 * What a message about a bad value names.
 *
 * @param label such as "field qty"
 * @param secret whether the value must stay out of messages
 * @param stored the input's field, if the value is that field's as it was read
 */
public record Subject(String label, boolean secret, @Nullable Field stored) {
  /** The fault that a bad value of this subject is. */
  public Fault fault(BadValue bad) {
    return new Fault(label + ": " + bad.describe(secret), stored != null && bad.isInData(), stored);
  }
}

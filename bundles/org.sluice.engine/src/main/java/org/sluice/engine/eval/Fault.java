package org.sluice.engine.eval;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;

/**
 * Why a record is bad.
 *
 * @param ofInput whether the input is to blame, whichever section noticed
 * @param stored the input's field whose value is at fault, if it is just one
 */
public record Fault(String message, boolean ofInput, @Nullable Field stored) {
  public Fault(String message, boolean ofInput) {
    this(message, ofInput, null);
  }
}

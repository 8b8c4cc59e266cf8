package org.sluice.design.job;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;

/**
 * A field of a draft's source or target.
 *
 * @param index its place in its section, from 0
 * @param type as compiled; text if the field has an error
 * @param operand what a rule would be applied to: the field that it copies or masks, else its value
 * @param masked whether a rule gives its value
 * @param exposed whether it would write a personal value to a target, and is not kept clear
 * @param at its statement; null if the target only implies the field
 * @param fragment the included file in which it stands. A change copies that layout into the job.
 */
public record DraftField(
    int index,
    FieldDefinition definition,
    ValueType type,
    String operand,
    boolean masked,
    boolean exposed,
    @Nullable Span at,
    @Nullable Path fragment) {

  /** As the compiler names it. */
  public String name() {
    return definition.name().isEmpty() ? "FIELD_" + (index + 1) : definition.name();
  }

  public FieldValue value() {
    return definition.value();
  }

  /** Its name outside the script. */
  public String column() {
    return definition.column().isEmpty() ? name() : definition.column();
  }
}

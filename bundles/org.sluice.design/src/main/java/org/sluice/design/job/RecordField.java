package org.sluice.design.job;

import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.compile.Sketch;

/**
 * A field that keys and targets can use.
 *
 * @param reference its name, after its alias where the other side of a join has that name too
 * @param personal whether it holds a personal value that nothing has protected
 */
public record RecordField(String reference, String name, ValueType type, boolean personal) {
  static RecordField of(Sketch.Column column, Sketch sketch) {
    Field field = column.placed().field();
    return new RecordField(
        column.reference(), field.name(), field.type(), sketch.exposure().of(field) != null);
  }

  /** A reference without its alias. */
  public static String nameIn(String reference) {
    return reference.substring(reference.lastIndexOf('.') + 1);
  }
}

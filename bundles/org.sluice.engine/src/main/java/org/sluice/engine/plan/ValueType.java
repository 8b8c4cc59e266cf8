package org.sluice.engine.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A type with the spelling of its values.
 *
 * @param format a date's or time's {@code FORMAT}
 * @param decimalComma whether the section says {@code /DECIMAL_POINT=","}; text has it too, for
 *     when it is read as a number
 */
public record ValueType(DataType dataType, @Nullable String format, boolean decimalComma)
    implements Serializable {
  public static final ValueType TEXT = of(DataType.ASCII);
  public static final ValueType NUMBER = of(DataType.UNTYPED_NUMBER);
  public static final ValueType CONDITION = of(DataType.CONDITION);

  public static ValueType of(DataType dataType) {
    return new ValueType(dataType, null, false);
  }

  public Kind kind() {
    return dataType.kind();
  }

  public ValueType withDecimalComma(boolean comma) {
    return new ValueType(dataType, format, comma);
  }
}

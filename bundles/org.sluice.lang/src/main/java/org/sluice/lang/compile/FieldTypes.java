package org.sluice.lang.compile;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.typing.Expressions;
import org.sluice.lang.catalog.AttributeKind;

/** Works out the type of a field from its attributes and its value. */
final class FieldTypes {
  private FieldTypes() {}

  /**
   * @param value the type of a derived field's value; text for a stored field
   */
  static @Nullable ValueType of(
      Context context, FieldSpec spec, ValueType value, boolean decimalComma) {
    DataType declared = spec.declaredType();
    String format = spec.text(AttributeKind.FORMAT);
    if (format != null && declared == null && !value.kind().isTemporal()) {
      return context.checked(
          () ->
              Expressions.typeOfFormat(format, spec.at(AttributeKind.FORMAT))
                  .withDecimalComma(decimalComma));
    }
    DataType type = declared != null ? declared : inherited(value);
    if (spec.looksNumeric() && type.kind() != Kind.NUMBER) {
      if (type.kind().isTemporal()) {
        context.error(
            spec.at(), spec.name() + " is " + type.kind().phrase() + " and has no decimals");
        return null;
      }
      if (declared == null || value.kind() == Kind.NUMBER) {
        type = DataType.NUMERIC;
      } else {
        context.warning(
            spec.at(AttributeKind.TYPE),
            "PRECISION and MILL have no effect on text; make " + spec.name() + " NUMERIC");
      }
    }
    boolean keepsFormat = format == null && declared == null && type == value.dataType();
    var result = new ValueType(type, keepsFormat ? value.format() : format, decimalComma);
    boolean sound =
        format == null
            || context.passes(() -> Expressions.checkFormat(result, spec.at(AttributeKind.FORMAT)));
    return sound ? result : null;
  }

  private static DataType inherited(ValueType value) {
    return value.kind() == Kind.CONDITION ? DataType.ASCII : value.dataType();
  }
}

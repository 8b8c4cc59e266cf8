package org.sluice.design.rule;

import java.util.List;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/** The sorts of fields that functions are offered for, each with values to try them on. */
enum Operand {
  TEXT(DataType.ASCII, "Marguerite Ames, Ida Berg, Mythenquai 5"),
  EMAIL(DataType.ASCII, "ida.berg@example.org, m.ames@mail.example.com"),
  /** Text, or a whole number that stands for something rather than counting it. */
  CODE(DataType.ASCII, "4111111111111111, 123-45-6789, Marguerite Ames"),
  CARD(DataType.ASCII, "4111 1111 1111 1111, 5555555555554444"),
  NUMBER(DataType.NUMERIC, "7, 42, 68, 2500.00"),
  DAY(DataType.ISO_DATE, "1974-11-30, 1987-06-05, 2014-04-14");

  private final DataType typical;
  private final String values;

  Operand(DataType typical, String values) {
    this.typical = typical;
    this.values = values;
  }

  SampleField sample() {
    return new SampleField("VALUE", ValueType.of(typical), List.of(values.split(", ")));
  }

  boolean fits(DataType type) {
    boolean text = type.kind() == Kind.TEXT && type != DataType.BOOLEAN && type != DataType.BINARY;
    return switch (this) {
      case TEXT, EMAIL -> text;
      case CODE, CARD -> text || type == DataType.WHOLE_NUMBER;
      case NUMBER -> type.kind() == Kind.NUMBER;
      case DAY -> type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP;
    };
  }
}

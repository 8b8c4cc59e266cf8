package org.sluice.design.rule;

import java.util.Optional;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;

/** Any number, day or time from one bound to the other, both included. */
public record ValueRange(String low, String high) implements Recipe {
  private static final String DAY = "\\d{4}-\\d\\d-\\d\\d";
  private static final String TIME = "\\d\\d:\\d\\d:\\d\\d";

  /** A range that a user might start from. */
  public static ValueRange typical(Kind kind) {
    return switch (kind) {
      case TEXT, NUMBER, CONDITION -> new ValueRange("1", "100");
      case DATE -> new ValueRange("2020-01-01", "2024-12-31");
      case TIME -> new ValueRange("08:00:00", "17:00:00");
      case TIMESTAMP -> new ValueRange("2020-01-01 00:00:00", "2024-12-31 23:59:59");
    };
  }

  @Override
  public RuleKind kind() {
    return RuleKind.RANGE;
  }

  @Override
  public boolean fits(DataType type) {
    boolean fraction = (low + high).contains(".");
    return Operand.TEXT.fits(type)
        || (type.kind() == kindOf(low) && !(fraction && type == DataType.WHOLE_NUMBER));
  }

  @Override
  public String spell(String field) {
    return "SET={[" + low + "," + high + "]}";
  }

  @Override
  public Optional<String> flaw() {
    return kindOf(low) == Kind.TEXT || kindOf(low) != kindOf(high)
        ? Optional.of(
            "The bounds are two numbers, two dates such as 2024-12-31, two times such as"
                + " 17:00:00, or two dates with times.")
        : Optional.empty();
  }

  private static Kind kindOf(String bound) {
    if (FunctionCall.NUMBER.matcher(bound).matches()) {
      return Kind.NUMBER;
    }
    if (bound.matches(DAY + " " + TIME)) {
      return Kind.TIMESTAMP;
    }
    if (bound.matches(DAY)) {
      return Kind.DATE;
    }
    return bound.matches(TIME) ? Kind.TIME : Kind.TEXT;
  }
}

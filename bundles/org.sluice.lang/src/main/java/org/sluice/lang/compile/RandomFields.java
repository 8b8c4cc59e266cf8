package org.sluice.lang.compile;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.catalog.AttributeKind;

/** Works out the lengths of a {@code RANDOM} field's values from its sizes and its type. */
final class RandomFields {
  private static final int USUAL_LEAST = 5;
  private static final int USUAL_MOST = 10;
  private static final int USUAL_DIGITS = 6;
  private static final int CENTS = 2;
  private static final int GROUP = 3;

  private RandomFields() {}

  /** Null if the sizes contradict each other. */
  static @Nullable Expr of(Context context, FieldSpec spec, ValueType type) {
    Integer least = spec.length(AttributeKind.MIN_SIZE);
    Integer most = spec.length(AttributeKind.MAX_SIZE);
    if (most == null) {
      most = spec.size();
      least = least == null ? most : least;
    }
    if (least != null && most != null && least > most) {
      context.error(spec.at(AttributeKind.MIN_SIZE), "MIN_SIZE exceeds the field's greatest size");
      return null;
    }
    if (type.kind() == Kind.NUMBER) {
      return number(context, spec, type, requireNonNullElse(least, 1), most);
    }
    int from = requireNonNullElse(least, most == null ? USUAL_LEAST : 1);
    int to = requireNonNullElse(most, Math.max(from, USUAL_MOST));
    return new Expr.Random(from, to, 0, type, spec.at(AttributeKind.RANDOM));
  }

  /** A size counts all that is printed, so that the value fits. */
  private static @Nullable Expr number(
      Context context, FieldSpec spec, ValueType type, int least, @Nullable Integer most) {
    boolean currency = type.dataType() == DataType.CURRENCY;
    boolean whole =
        type.dataType() == DataType.WHOLE_NUMBER
            || (!currency && most != null && most <= CENTS + 1);
    int decimals = requireNonNullElse(spec.precision(), whole ? 0 : CENTS);
    int others = (currency ? 1 : 0) + (decimals == 0 ? 0 : decimals + 1);
    boolean grouped = currency || spec.has(AttributeKind.MILL);
    int from = Math.max(1, digitsIn(least - others, grouped));
    int to = most == null ? Math.max(from, USUAL_DIGITS) : digitsIn(most - others, grouped);
    if (to < 1 || to + decimals > Numbers.MAX_DIGITS) {
      String why =
          to < 1
              ? " has no room for a digit before its point"
              : " is past the limit of 100,000 digits";
      context.error(spec.at(), spec.name() + why);
      return null;
    }
    return new Expr.Random(from, to, decimals, ValueType.NUMBER, spec.at(AttributeKind.RANDOM));
  }

  private static int digitsIn(int width, boolean grouped) {
    return grouped ? width - width / (GROUP + 1) : width;
  }
}

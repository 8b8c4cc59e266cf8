package org.sluice.engine.eval;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.Decimals;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Operator;
import org.sluice.engine.plan.Statistic;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.Ranges;
import org.sluice.engine.time.DatePrinter;

/** Spells values as a field holds them. A value that is only copied keeps its own spelling. */
final class Spellings {
  private final Binder binder;
  private final ValueType type;
  private final @Nullable Integer precision;
  private final boolean thousands;

  Spellings(Binder binder, ValueType type, @Nullable Integer precision, boolean thousands) {
    this.binder = binder;
    this.type = type;
    this.precision = precision;
    this.thousands = thousands;
  }

  Node<Texts> of(Expr expr) {
    if (expr instanceof Expr.Choice choice) {
      return Choices.of(binder, choice, new Texts(), this::of, Choices::copyText);
    }
    if (type.kind().isTemporal()) {
      return date(expr, type);
    }
    if (type.kind() == Kind.NUMBER || expr.type().kind() == Kind.NUMBER) {
      return number(expr);
    }
    if (expr.type().kind().isTemporal()) {
      return date(expr, expr.type());
    }
    Node<?> natural = binder.natural(expr);
    if (natural.values() instanceof Flags flags) {
      return print(natural, (row, out) -> out.put(row, Boolean.toString(flags.get(row))));
    }
    return new Node<>((Texts) natural.values(), natural.step());
  }

  private Node<Texts> date(Expr expr, ValueType target) {
    ValueType own = expr.type();
    boolean sameSpelling =
        own.dataType() == target.dataType()
            && Objects.equals(own.format(), target.format())
            && !needsRespelling(expr);
    Node<?> natural = sameSpelling ? binder.natural(expr) : binder.moment(expr, target);
    if (natural.values() instanceof Texts texts) {
      return new Node<>(texts, natural.step());
    }
    var moments = (Moments) natural.values();
    var printer = new DatePrinter(target);
    return print(natural, (row, out) -> printer.print(moments, row, out));
  }

  private Node<Texts> number(Expr expr) {
    if (expr instanceof Expr.Literal literal && type.kind() == Kind.NUMBER) {
      return rounded(binder.number(literal), style(NumberStyle.Origin.LITERAL));
    }
    if (expr instanceof Expr.Arithmetic division && division.operator() == Operator.DIVIDE) {
      NumberStyle style = style(NumberStyle.Origin.RESULT);
      return rounded(binder.quotient(division, style.mostDecimals()), style);
    }
    Node<?> natural = binder.natural(expr);
    if (!(natural.values() instanceof Texts texts)) {
      return rounded(binder.asNumbers(expr, natural), style(origin(expr)));
    }
    return keepsSpelling(expr.type()) && !needsRespelling(expr)
        ? new Node<>(texts, natural.step())
        : respelt(expr, natural);
  }

  /** Text is read as the field's type, so that an amount may have its dollar sign. */
  private Node<Texts> respelt(Expr expr, Node<?> natural) {
    ValueType own = expr.type();
    ValueType readAs = own.kind() == Kind.TEXT ? type.withDecimalComma(own.decimalComma()) : own;
    Node<Numbers> numbers = binder.asNumbers(expr, natural, readAs);
    NumberStyle style = style(NumberStyle.Origin.COPY);
    return binder.scope().lineage().ciphertexts().mustStayWhole(expr)
        ? unrounded(numbers, style)
        : rounded(numbers, style);
  }

  /** Drops only zeros, as a ciphertext needs all of its other digits. */
  private Node<Texts> unrounded(Node<Numbers> node, NumberStyle style) {
    Numbers numbers = node.values();
    int most = style.mostDecimals();
    RowRule<Texts> rounding = rounding(numbers, style);
    return print(
        node,
        (row, out) -> {
          if ((!numbers.isSmall(row) || numbers.scale(row) > most)
              && numbers.decimal(row).stripTrailingZeros().scale() > most) {
            throw BadValue.because(
                "the protected value has more decimals than the field's "
                    + most
                    + ", and is worthless if rounded");
          }
          rounding.compute(row, out);
        });
  }

  private boolean keepsSpelling(ValueType own) {
    if (type.kind() != Kind.NUMBER) {
      return true;
    }
    boolean bothPlain = isPlain(own.dataType()) && type.dataType() == DataType.UNTYPED_NUMBER;
    return precision == null
        && !thousands
        && own.decimalComma() == type.decimalComma()
        && (own.dataType() == type.dataType() || bothPlain);
  }

  /** A set may spell its values in any way that the field's type reads. */
  private static boolean needsRespelling(Expr expr) {
    return expr instanceof Expr.Draw draw && !Ranges.spellAsType(draw);
  }

  private static boolean isPlain(DataType dataType) {
    return dataType.kind() == Kind.NUMBER && dataType != DataType.CURRENCY;
  }

  private static NumberStyle.Origin origin(Expr expr) {
    if (isCount(expr)) {
      return NumberStyle.Origin.COPY;
    }
    if (expr instanceof Expr.Aggregate aggregate && aggregate.statistic() != Statistic.AVERAGE) {
      return mayNeverEnd(aggregate) ? NumberStyle.Origin.ENDLESS_SUM : NumberStyle.Origin.SUM;
    }
    if (expr instanceof Expr.Arithmetic sum
        && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT)) {
      return mayNeverEnd(sum) ? NumberStyle.Origin.ENDLESS_SUM : NumberStyle.Origin.SUM;
    }
    return NumberStyle.Origin.RESULT;
  }

  /**
   * Whether the value only counts or numbers records, as {@code SEQUENCER} and {@code ROWID} do.
   */
  private static boolean isCount(Expr expr) {
    return expr instanceof Expr.RecordNumber
        || (expr instanceof Expr.Aggregate count && count.statistic() == Statistic.COUNT)
        || (expr instanceof Expr.Arithmetic step
            && step.operator() != Operator.DIVIDE
            && (step.left() instanceof Expr.Literal
                ? isCount(step.right())
                : step.right() instanceof Expr.Literal && isCount(step.left())));
  }

  private static boolean mayNeverEnd(Expr expr) {
    boolean inexact =
        switch (expr) {
          case Expr.Arithmetic arithmetic ->
              arithmetic.operator() == Operator.DIVIDE
                  || arithmetic.left().type().kind() == Kind.TIMESTAMP;
          case Expr.Aggregate aggregate -> aggregate.statistic() == Statistic.AVERAGE;
          case Expr.Call _ -> true;
          default -> false;
        };
    return inexact || expr.operands().stream().anyMatch(Spellings::mayNeverEnd);
  }

  private NumberStyle style(NumberStyle.Origin origin) {
    return NumberStyle.of(type, precision, thousands, origin);
  }

  private Node<Texts> rounded(Node<Numbers> node, NumberStyle style) {
    return print(node, rounding(node.values(), style));
  }

  /** Rounds in place, as each column of numbers has one user. */
  private static RowRule<Texts> rounding(Numbers numbers, NumberStyle style) {
    var printer = new NumberPrinter(style);
    return (row, out) -> {
      Decimals.round(numbers, row, style.mostDecimals(), numbers);
      printer.print(numbers, row, out);
    };
  }

  private Node<Texts> print(Node<?> node, RowRule<Texts> rule) {
    return binder.frame().map(new Texts(), binder.subject(), List.of(node), rule);
  }
}

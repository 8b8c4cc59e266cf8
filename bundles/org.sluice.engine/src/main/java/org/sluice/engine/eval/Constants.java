package org.sluice.engine.eval;

import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateParser;

/** Literals that are read once, when they are bound. */
public final class Constants {
  private Constants() {}

  /**
   * The value of a literal, in row 0.
   *
   * @throws PlanException if it is no number
   */
  public static Numbers numberOf(Expr.Literal literal) {
    var parser = new NumberParser(literal.type());
    Texts text = textOf(literal.text());
    return read(literal, new Numbers(), (row, out) -> parser.parse(text, row, out));
  }

  /** Whether text spells a value of a number, date or time type. */
  public static boolean isOfType(String text, ValueType type) {
    var number = new Numbers();
    var moment = new Moments();
    number.reset(1);
    moment.reset(1);
    return !text.isBlank()
        && (type.kind() == Kind.NUMBER
            ? new NumberParser(type).tryParse(textOf(text), 0, number)
            : new DateParser(type).tryParse(textOf(text), 0, moment));
  }

  static Node<Numbers> number(Frame frame, Expr.Literal literal) {
    Numbers value = numberOf(literal);
    Numbers result = frame.own(new Numbers());
    return new Node<>(
        result,
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            result.copy(rows.get(i), value, 0);
          }
        });
  }

  static Node<Moments> moment(Frame frame, Expr.Literal literal, ValueType type) {
    var parser = new DateParser(type);
    Texts text = textOf(literal.text());
    Moments value = read(literal, new Moments(), (row, out) -> parser.parse(text, row, out));
    Moments result = frame.own(new Moments());
    return new Node<>(
        result,
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            result.copy(rows.get(i), value, 0);
          }
        });
  }

  private static Texts textOf(String value) {
    var text = new Texts();
    text.reset(1);
    text.put(0, value);
    return text;
  }

  private static <V extends Vector> V read(Expr.Literal literal, V value, RowRule<V> parser) {
    value.reset(1);
    try {
      parser.compute(0, value);
    } catch (BadValue bad) {
      // The advice after a semicolon is about data files.
      throw new PlanException(literal.at(), bad.describe(false).replaceFirst("; for .*", ""));
    }
    return value;
  }
}

package org.sluice.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.key.Keys;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Key;

/** Binds the way from a record to its tally, and from a tally to the aggregate's value. */
public final class Tallies {
  private Tallies() {}

  /** Each record's own tally. It is that of no records where {@code WHERE} does not hold. */
  public static Node<Texts> ofRecords(Scope scope, Expr.Aggregate aggregate) {
    var binder = new Binder(scope, aggregate.label());
    Node<Texts> own = ofValues(binder, aggregate);
    if (aggregate.where() == null) {
      return own;
    }
    Node<Flags> counts = binder.test(aggregate.where());
    Tally empty = Tally.of(aggregate);
    empty.clear();
    var chosen = new Rows();
    return new Node<>(
        own.values(),
        rows -> {
          own.evaluate(chosen.where(rows, counts.evaluate(rows), true));
          chosen.where(rows, counts.values(), false);
          for (int i = 0; i < chosen.count(); i++) {
            empty.put(own.values(), chosen.get(i));
          }
        });
  }

  /** The aggregate's value for each of a column of tallies. */
  public static Node<?> results(Binder binder, Expr.Aggregate aggregate, Node<Texts> tallies) {
    Tally tally = Tally.of(aggregate);
    IntConsumer load =
        row -> {
          tally.clear();
          tally.merge(tallies.values(), row);
        };
    return switch (tally) {
      case NumberTally number ->
          binder
              .frame()
              .map(
                  new Numbers(),
                  binder.subject(),
                  List.of(tallies),
                  (row, out) -> {
                    load.accept(row);
                    number.result(row, out);
                  });
      case TextTally text ->
          binder
              .frame()
              .map(
                  new Texts(),
                  binder.subject(),
                  List.of(tallies),
                  (row, out) -> {
                    load.accept(row);
                    text.result(row, out);
                  });
    };
  }

  private static Node<Texts> ofValues(Binder binder, Expr.Aggregate aggregate) {
    Expr value = aggregate.value();
    return switch (Tally.of(aggregate)) {
      case NumberTally tally when value == null ->
          written(binder, tally, List.of(), _ -> tally.countOne());
      case NumberTally tally -> {
        Node<Numbers> numbers = binder.number(requireNonNull(value));
        yield written(binder, tally, List.of(numbers), row -> tally.take(numbers.values(), row));
      }
      case TextTally tally -> ofTexts(binder, tally, requireNonNull(value));
    };
  }

  private static Node<Texts> ofTexts(Binder binder, TextTally tally, Expr value) {
    Node<Texts> texts = binder.text(value);
    Node<Texts> keys = Keys.bind(binder, List.of(new Key(value, false, false, null)), null);
    IntPredicate absent =
        value.type().kind().isTemporal() ? texts.values()::isBlank : texts.values()::isNull;
    return written(
        binder,
        tally,
        List.of(texts, keys),
        row -> {
          if (absent.test(row)) {
            tally.clear();
          } else {
            tally.take(keys.values(), texts.values(), row);
          }
        });
  }

  private static Node<Texts> written(
      Binder binder, Tally tally, List<Node<?>> operands, IntConsumer take) {
    return binder
        .frame()
        .mapWithNulls(
            new Texts(),
            binder.subject(),
            operands,
            (row, out) -> {
              take.accept(row);
              tally.put(out, row);
            });
  }
}

package org.sluice.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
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
import org.sluice.engine.plan.Statistic;

/** What each record of a batch adds to one aggregate, on one thread. */
public final class Shares {
  private final Statistic statistic;
  private final Tally total;
  private final Tally share;
  private final IntFunction<Tally> tallies;
  private final List<Node<?>> values = new ArrayList<>();
  private final Rows counted = new Rows();
  private @Nullable Node<Flags> where;
  private @Nullable Numbers terms;
  private @Nullable Texts folded;

  /** The shares of a section's own records. */
  public Shares(Expr.Aggregate aggregate, Scope scope) {
    var binder = new Binder(scope, aggregate.label());
    statistic = aggregate.statistic();
    total = Tally.of(aggregate);
    share = Tally.of(aggregate);
    where = aggregate.where() == null ? null : binder.test(aggregate.where());
    tallies =
        switch (share) {
          case NumberTally tally -> ofNumbers(binder, tally, aggregate.value());
          case TextTally tally -> ofTexts(binder, tally, requireNonNull(aggregate.value()));
        };
  }

  /** The shares of records that were folded; NULL where a filter had dropped them. */
  public Shares(Expr.Aggregate aggregate, Texts written) {
    statistic = aggregate.statistic();
    total = Tally.of(aggregate);
    share = Tally.of(aggregate);
    folded = written;
    tallies = row -> share.read(written, row);
  }

  /** An aggregate's value for each of a column of its tallies. */
  public static Node<?> results(Expr.Aggregate aggregate, Binder binder, Texts tallies) {
    return Tally.of(aggregate).results(binder, Node.filled(tallies));
  }

  /** Computes the shares of some rows. */
  public void evaluate(Rows rows) {
    Rows wanted = where == null ? rows : counted.where(rows, where.evaluate(rows), true);
    for (Node<?> value : values) {
      value.evaluate(wanted);
    }
  }

  boolean wasDropped(int row) {
    return folded != null && folded.isNull(row);
  }

  /** Holds until the next call. */
  Tally of(int row) {
    return counts(row) ? tallies.apply(row) : share.clear();
  }

  /** Writes a row's share or, if that has been added elsewhere, the tally of no records. */
  public void put(int row, boolean due, Texts out) {
    (due ? of(row) : share.clear()).put(out, row);
  }

  /** Adds a share to a tally where it is written, unless that would change its size. */
  public boolean addTo(byte[] data, int start, int end, int row) {
    if (!counts(row)) {
      return true;
    }
    if (statistic == Statistic.COUNT) {
      NumberTally.countIn(data, start);
      return true;
    }
    return (terms != null && NumberTally.sumIn(data, start, terms, row))
        || mergeInto(data, start, end, row);
  }

  private boolean mergeInto(byte[] data, int start, int end, int row) {
    total.read(data, start, end).merge(of(row));
    boolean fits = total.size() == end - start;
    if (fits) {
      total.write(data, start);
    }
    return fits;
  }

  private boolean counts(int row) {
    return where == null || where.values().get(row);
  }

  private IntFunction<Tally> ofNumbers(Binder binder, NumberTally tally, @Nullable Expr value) {
    if (value == null) {
      return _ -> tally.ofRecord();
    }
    Node<Numbers> numbers = binder.number(value);
    values.add(numbers);
    terms = statistic.picks() ? null : numbers.values();
    return row -> tally.ofValue(numbers.values(), row);
  }

  private IntFunction<Tally> ofTexts(Binder binder, TextTally tally, Expr value) {
    Node<Texts> texts = binder.text(value);
    Node<Texts> keys = Keys.bind(binder, List.of(new Key(value, false, false, null)), null);
    values.addAll(List.of(texts, keys));
    IntPredicate absent =
        value.type().kind().isTemporal() ? texts.values()::isBlank : texts.values()::isNull;
    return row ->
        absent.test(row) ? tally.clear() : tally.ofValue(keys.values(), texts.values(), row);
  }
}

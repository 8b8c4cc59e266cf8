package org.sluice.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.ByteHeap;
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

/** What each record of a batch adds to one aggregate, on one thread. */
public final class Shares {
  private final Expr.Aggregate aggregate;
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
    this.aggregate = aggregate;
    share = Tally.of(aggregate);
    where = aggregate.where() == null ? null : binder.guard(aggregate.where());
    tallies =
        switch (share) {
          case NumberTally tally -> ofNumbers(binder, tally, aggregate.value());
          case TextTally tally -> ofTexts(binder, tally, requireNonNull(aggregate.value()));
        };
  }

  /** The shares of records that were folded; NULL where a filter had dropped them. */
  public Shares(Expr.Aggregate aggregate, Texts written) {
    this.aggregate = aggregate;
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

  /** Gives each of some rows the {@linkplain TallyCodes code} of its share. */
  public void encode(Rows rows, long[] codes, ByteHeap heap) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      codes[row] = counts(row) ? codeOf(row, heap) : TallyCodes.NOTHING;
    }
  }

  private long codeOf(int row, ByteHeap heap) {
    if (aggregate.value() == null) {
      return TallyCodes.RECORD;
    }
    long code = terms == null ? TallyCodes.UNFIT : TallyCodes.of(terms, row);
    return code == TallyCodes.UNFIT
        ? HeapTallies.encode(tallies.apply(row), TallyCodes.NOTHING, heap)
        : code;
  }

  private boolean counts(int row) {
    return where == null || where.values().get(row);
  }

  private IntFunction<Tally> ofNumbers(Binder binder, NumberTally tally, @Nullable Expr value) {
    if (value == null) {
      return _ -> tally.ofCode(TallyCodes.RECORD);
    }
    Node<Numbers> numbers = binder.number(value);
    values.add(numbers);
    terms = numbers.values();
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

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
  // A share's code is a number's digits above its scale or, in place of that, one of these kinds.
  private static final int KIND_BITS = 5;
  private static final int KIND = (1 << KIND_BITS) - 1;
  private static final int RECORD = KIND - 1;
  private static final int OF_NULL = KIND - 2;
  private static final int OF_ROW = KIND - 3;

  /** The code of a share that adds nothing. */
  public static final int NOTHING = KIND;

  private final boolean sums;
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
    sums = isSum(aggregate.statistic());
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
    sums = isSum(aggregate.statistic());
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

  /**
   * Gives each row a code for its share, and says whether all of these stay good after this batch.
   */
  public boolean encode(Rows rows, long[] codes) {
    boolean lasting = true;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      long code = counts(row) ? codeOf(row) : NOTHING;
      codes[row] = code;
      lasting &= (code & KIND) != OF_ROW;
    }
    return lasting;
  }

  /** Adds a coded share to a tally where it is written, unless that would change its size. */
  public boolean addTo(byte[] data, int start, int end, long code) {
    if (code == RECORD) {
      NumberTally.countIn(data, start);
      return true;
    }
    return (sums && NumberTally.sumIn(data, start, code >> KIND_BITS, (int) code & KIND))
        || code == NOTHING
        || mergeInto(data, start, end, code);
  }

  /** The tally of a coded share, which holds until the next call. */
  public Tally decode(long code) {
    int kind = (int) code & KIND;
    if (kind <= Numbers.SMALL_DIGITS) {
      return ((NumberTally) share).ofValue(code >> KIND_BITS, kind);
    }
    return switch (kind) {
      case RECORD -> ((NumberTally) share).ofRecord();
      case OF_NULL -> ((NumberTally) share).ofNull();
      case OF_ROW -> tallies.apply((int) (code >> KIND_BITS));
      default -> share.clear();
    };
  }

  private long codeOf(int row) {
    if (terms != null && terms.isNull(row)) {
      return OF_NULL;
    }
    if (terms != null && terms.isSmall(row)) {
      long code = terms.unscaled(row) << KIND_BITS;
      if (code >> KIND_BITS == terms.unscaled(row)) {
        return code | terms.scale(row);
      }
    }
    return values.isEmpty() ? RECORD : ((long) row << KIND_BITS) | OF_ROW;
  }

  private boolean mergeInto(byte[] data, int start, int end, long code) {
    total.read(data, start, end).merge(decode(code));
    boolean fits = total.size() == end - start;
    if (fits) {
      total.write(data, start);
    }
    return fits;
  }

  private static boolean isSum(Statistic statistic) {
    return statistic != Statistic.COUNT && !statistic.picks();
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

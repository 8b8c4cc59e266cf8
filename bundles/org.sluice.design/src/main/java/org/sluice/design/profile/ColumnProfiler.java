package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.ColumnScan;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.Fingerprint;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.ValueType;

/**
 * All that one thread learns about one column. While its distinct values are few it only counts
 * them, and studies each once, later. After that it studies every value as it comes.
 */
final class ColumnProfiler {
  private static final int MOST_PATTERNS = 8;
  private static final int MOST_VALUES = 12;

  private final String name;
  private final ColumnScan scan;
  private final int exactLimit;
  private final Spellings spellings;
  private final Spread spread;
  private final Fingerprint print = new Fingerprint();
  private @Nullable Tally few;
  private @Nullable DistinctEstimate many;
  private long values;
  private long misfits;

  /** Up to so many distinct values are counted exactly. */
  ColumnProfiler(String name, ValueType type, ColumnScan scan, int exactLimit) {
    this.name = name;
    this.scan = scan;
    this.exactLimit = exactLimit;
    this.few = new Tally(exactLimit);
    this.spellings = new Spellings(exactLimit);
    this.spread = Spread.of(type);
  }

  void add(Texts texts, Rows rows) {
    if (rows.count() > 0) {
      spread.makeRoom(rows.get(rows.count() - 1) + 1);
      int counted = few == null ? 0 : count(texts, rows, few);
      if (counted < rows.count()) {
        study(texts, rows, counted);
      }
    }
  }

  /** Studies the values that were only counted. Call it once, after the last batch. */
  void finish() {
    if (few != null) {
      study(few);
    }
  }

  /** Takes in another thread's profiler, when both are finished. */
  void merge(ColumnProfiler other) {
    scan.merge(other.scan);
    spellings.merge(other.spellings);
    spread.merge(other.spread);
    values += other.values;
    misfits += other.misfits;
    Tally theirs = other.few;
    if (theirs == null) {
      estimate().merge(other.estimate());
      return;
    }
    for (int entry = 0; entry < theirs.size(); entry++) {
      if (few == null || few.add(theirs, entry) == Tally.FULL) {
        estimate().add(theirs.hash(entry));
      }
    }
  }

  /** Of a source with so many rows. */
  ColumnProfile profile(long rows) {
    Finding finding = scan.finding().orElse(null);
    Disguise disguise = Disguise.of(finding);
    ColumnProfile.Range range = spread.range();
    long distinct =
        few == null ? Math.clamp(estimate().count(), exactLimit + 1L, values) : few.size();
    return new ColumnProfile(
        name,
        spread.type(),
        rows - values,
        misfits,
        new ColumnProfile.Distinct(distinct, few != null),
        range == null ? null : disguise.of(range),
        spellings.lengths().summary(),
        disguise == Disguise.BLANKED ? List.of() : spellings.commonestPatterns(MOST_PATTERNS),
        histogram(disguise),
        finding);
  }

  /** Returns how many of the rows it took before the tally was full. */
  private int count(Texts texts, Rows rows, Tally tally) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (texts.isNull(row)) {
        continue;
      }
      print.take(texts.data(), texts.start(row), texts.end(row));
      if (tally.add(texts.data(), texts.start(row), texts.end(row), print.value(), 1)
          == Tally.FULL) {
        study(tally);
        return i;
      }
      if (texts.length(row) > Tally.KEPT) {
        study(texts, row, 1L);
      }
    }
    return rows.count();
  }

  private void study(Texts texts, Rows rows, int first) {
    DistinctEstimate estimate = estimate();
    for (int i = first; i < rows.count(); i++) {
      int row = rows.get(i);
      if (!texts.isNull(row)) {
        print.take(texts.data(), texts.start(row), texts.end(row));
        estimate.add(print.value());
        study(texts, row, 1L);
      }
    }
  }

  /** Values that are too long for a tally were studied when they came. */
  private void study(Tally tally) {
    var one = new Texts();
    one.reset(1);
    for (int entry = 0; entry < tally.size(); entry++) {
      tally.show(entry, one);
      if (one.length(0) <= Tally.KEPT) {
        print.take(one.data(), one.start(0), one.end(0));
        study(one, 0, tally.count(entry));
      }
    }
  }

  /** The fingerprint is that of the value. */
  private void study(Texts texts, int row, long times) {
    values += times;
    spellings.add(texts.data(), texts.start(row), texts.end(row), print.shape(), times);
    scan.add(texts.data(), texts.start(row), texts.end(row), print);
    if (!spread.add(texts, row, times)) {
      misfits += times;
    }
  }

  /** Gives up counting each value. */
  private DistinctEstimate estimate() {
    if (many == null) {
      many = new DistinctEstimate();
      for (int entry = 0; few != null && entry < few.size(); entry++) {
        many.add(few.hash(entry));
      }
      few = null;
    }
    return many;
  }

  private Histogram histogram(Disguise disguise) {
    List<Bar> ranges = spread.bars();
    if (!ranges.isEmpty()) {
      return new Histogram(Histogram.Kind.RANGES, disguise.of(ranges));
    }
    return few != null && few.size() < values
        ? new Histogram(Histogram.Kind.COMMONEST, disguise.of(few.commonest(MOST_VALUES)))
        : new Histogram(Histogram.Kind.LENGTHS, spellings.lengths().bars());
  }
}

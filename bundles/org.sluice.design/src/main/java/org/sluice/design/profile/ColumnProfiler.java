package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.ColumnScan;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.Fingerprint;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;

/**
 * All that one thread learns about one column. While its distinct values are few it only counts
 * them, and studies each once, later. After that it studies every value as it comes.
 */
final class ColumnProfiler {
  private static final int MOST_PATTERNS = 8;
  private static final int MOST_VALUES = 12;

  /** So many values stay in the nearest cache while they are studied. */
  private static final int STRIP = 256;

  private final String name;
  private final ColumnScan scan;
  private final boolean text;
  private final int exactLimit;
  private final Spellings spellings;
  private final Spread spread;
  private final Fingerprint print = new Fingerprint();
  private final int[] strip = new int[STRIP];
  private final long[] hashes = new long[STRIP];
  private final long[] shapes = new long[STRIP];
  private @Nullable Tally few;
  private @Nullable DistinctEstimate many;
  private long values;
  private long misfits;

  /** Up to so many distinct values are counted exactly. */
  ColumnProfiler(String name, ValueType type, ColumnScan scan, int exactLimit) {
    this.name = name;
    this.scan = scan;
    this.text = type.kind() == Kind.TEXT;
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
        studyFrom(counted, texts, rows);
      }
    }
  }

  /** Studies the values that were only counted. Call it once, after the last batch. */
  void finish() {
    if (few != null) {
      studyCounted(few);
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

  /** As in a job, a blank number or date is NULL. */
  private boolean isNull(Texts texts, int row) {
    return text ? texts.isNull(row) : texts.isBlank(row);
  }

  /** Returns how many of the rows it took before the tally was full. */
  private int count(Texts texts, Rows rows, Tally tally) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (isNull(texts, row)) {
        continue;
      }
      print.take(texts.data(), texts.start(row), texts.end(row));
      if (tally.add(texts.data(), texts.start(row), texts.end(row), print.value(), 1)
          == Tally.FULL) {
        studyCounted(tally);
        return i;
      }
      if (texts.length(row) > Tally.KEPT) {
        takePrint(texts, row, 0);
        study(texts, 1, 1);
      }
    }
    return rows.count();
  }

  /** In short loops, in which the processor can work on several values at once. */
  private void studyFrom(int first, Texts texts, Rows rows) {
    for (int from = first; from < rows.count(); from += STRIP) {
      int count = takePrints(texts, rows, from, Math.min(rows.count(), from + STRIP));
      estimate().add(hashes, count);
      study(texts, count, 1);
    }
  }

  /** Fills the strip with the values that are not NULL, and returns how many. */
  private int takePrints(Texts texts, Rows rows, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      if (!isNull(texts, rows.get(i))) {
        takePrint(texts, rows.get(i), count++);
      }
    }
    return count;
  }

  private void takePrint(Texts texts, int row, int place) {
    print.take(texts.data(), texts.start(row), texts.end(row));
    strip[place] = row;
    hashes[place] = print.value();
    shapes[place] = print.shape();
  }

  /** Values that are too long for a tally were studied when they came. */
  private void studyCounted(Tally tally) {
    var one = new Texts();
    one.reset(1);
    for (int entry = 0; entry < tally.size(); entry++) {
      tally.show(entry, one);
      if (one.length(0) <= Tally.KEPT) {
        takePrint(one, 0, 0);
        study(one, 1, tally.count(entry));
      }
    }
  }

  /** Studies the start of the strip. Each of its values occurs so many times. */
  private void study(Texts texts, int count, long times) {
    values += count * times;
    byte[] data = texts.data();
    for (int i = 0; i < count; i++) {
      spellings.add(data, texts.start(strip[i]), texts.end(strip[i]), shapes[i], times);
    }
    for (int i = 0; i < count; i++) {
      scan.add(data, texts.start(strip[i]), texts.end(strip[i]), hashes[i], shapes[i]);
    }
    for (int i = 0; i < count; i++) {
      misfits += spread.add(texts, strip[i], times) ? 0 : times;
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

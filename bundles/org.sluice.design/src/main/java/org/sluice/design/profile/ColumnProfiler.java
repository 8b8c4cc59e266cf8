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

  /** So many records stay in the nearest cache while their columns are studied in turn. */
  static final int STRIP = 192;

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

  /** Adds a range of a batch's rows, of at most {@link #STRIP}. The ranges start from 0. */
  void add(Texts texts, Rows rows, int from, int to) {
    if (from == 0) {
      spread.makeRoom(rows.get(rows.count() - 1) + 1);
    }
    int counted = few == null ? from : count(texts, rows, from, to, few);
    int count = fillStrip(texts, rows, counted, to);
    if (count > 0) {
      studyStrip(texts, count);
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

  /** Returns the place at which the tally was full, or else {@code to}. */
  private int count(Texts texts, Rows rows, int from, int to, Tally tally) {
    byte[] data = texts.data();
    for (int i = from; i < to; i++) {
      int row = rows.get(i);
      if (isNull(texts, row)) {
        continue;
      }
      int start = texts.start(row);
      int end = texts.end(row);
      if (tally.add(data, start, end, Fingerprint.valueOf(data, start, end), 1) == Tally.FULL) {
        studyCounted(tally);
        return i;
      }
      if (end - start > Tally.KEPT) {
        studyOne(texts, row, 1);
      }
    }
    return to;
  }

  /** Takes the rows that are not NULL, and returns how many. */
  private int fillStrip(Texts texts, Rows rows, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      int row = rows.get(i);
      strip[count] = row;
      count += isNull(texts, row) ? 0 : 1;
    }
    return count;
  }

  /** Values that are too long for a tally were studied when they came. */
  private void studyCounted(Tally tally) {
    var one = new Texts();
    one.reset(1);
    for (int entry = 0; entry < tally.size(); entry++) {
      tally.show(entry, one);
      if (one.length(0) <= Tally.KEPT) {
        studyOne(one, 0, tally.count(entry));
      }
    }
  }

  private void studyOne(Texts texts, int row, long times) {
    byte[] data = texts.data();
    values += times;
    print.take(data, texts.start(row), texts.end(row));
    spellings.add(data, texts.start(row), texts.end(row), print.shape(), times);
    scan.add(data, texts.start(row), texts.end(row), print.value(), print.shape());
    misfits += spread.add(texts, row, times) ? 0 : times;
  }

  /** In short loops, in which the processor can work on several values at once. */
  private void studyStrip(Texts texts, int count) {
    values += count;
    int alike = Fingerprint.valuesOfAlike(texts, strip, count, hashes);
    if (alike > 0) {
      int start = texts.start(strip[0]);
      int end = texts.end(strip[0]);
      print.take(texts.data(), start, end);
      spellings.add(texts.data(), start, end, print.shape(), alike);
      scan.addAlike(texts, strip, alike, hashes, print.shape());
    }
    takePrints(texts, alike, count);
    studyShapes(texts, alike, count);
    misfits += spread.addAll(texts, strip, count);
    estimate().add(hashes, count);
  }

  private void takePrints(Texts texts, int from, int to) {
    byte[] data = texts.data();
    for (int i = from; i < to; i++) {
      print.take(data, texts.start(strip[i]), texts.end(strip[i]));
      hashes[i] = print.value();
      shapes[i] = print.shape();
    }
  }

  private void studyShapes(Texts texts, int from, int to) {
    byte[] data = texts.data();
    for (int i = from; i < to; i++) {
      spellings.add(data, texts.start(strip[i]), texts.end(strip[i]), shapes[i], 1);
    }
    for (int i = from; i < to; i++) {
      scan.add(data, texts.start(strip[i]), texts.end(strip[i]), hashes[i], shapes[i]);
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

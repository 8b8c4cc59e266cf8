package org.sluice.design.profile;

import java.util.Arrays;
import java.util.List;
import org.sluice.design.dataclass.ColumnScan;
import org.sluice.design.dataclass.Finding;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.ValueType;

/** All that one thread learns about one column. */
final class ColumnProfiler {
  private static final int MOST_PATTERNS = 8;
  private static final int MOST_VALUES = 12;

  private final String name;
  private final ColumnScan scan;
  private final DistinctValues distinct;
  private final Patterns patterns;
  private final Spread spread;
  private final LengthSpread lengths = new LengthSpread();
  private final Rows present = new Rows();

  /** The pattern of each value that is counted singly, so that a repeated one is not read again. */
  private int[] patternOf = {};

  private int known;
  private long values;
  private long misfits;

  /** Up to so many distinct values are counted exactly. */
  ColumnProfiler(String name, ValueType type, ColumnScan scan, int exactLimit) {
    this.name = name;
    this.scan = scan;
    this.distinct = new DistinctValues(exactLimit);
    this.patterns = new Patterns(exactLimit);
    this.spread = Spread.of(type);
  }

  void add(Texts texts, Rows rows) {
    present.clear(rows.count());
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (!texts.isNull(row)) {
        present.add(row);
        add(texts.data(), texts.start(row), texts.end(row));
      }
    }
    values += present.count();
    misfits += spread.add(texts, present);
    lengths.add(texts, present);
  }

  private void add(byte[] data, int from, int to) {
    long hash = Bytes.hash(data, from, to, 0);
    int entry = distinct.add(data, from, to, hash);
    if (entry != Tally.FULL && entry < known) {
      patterns.countAgain(patternOf[entry]);
      return;
    }
    int pattern = patterns.add(data, from, to);
    scan.add(data, from, to, hash);
    if (entry != Tally.FULL) {
      patternOf = known < patternOf.length ? patternOf : Arrays.copyOf(patternOf, 2 * known + 1);
      patternOf[known++] = pattern;
    }
  }

  /** Takes in another thread's profiler, when both have had their last values. */
  void merge(ColumnProfiler other) {
    scan.merge(other.scan);
    distinct.merge(other.distinct);
    patterns.merge(other.patterns);
    spread.merge(other.spread);
    lengths.merge(other.lengths);
    values += other.values;
    misfits += other.misfits;
  }

  /** Of a source with so many rows. */
  ColumnProfile profile(long rows) {
    Finding finding = scan.finding().orElse(null);
    Disguise disguise = Disguise.of(finding);
    ColumnProfile.Range range = spread.range();
    return new ColumnProfile(
        name,
        spread.type(),
        rows - values,
        misfits,
        distinct.count(values),
        range == null ? null : disguise.of(range),
        lengths.lengths(),
        disguise == Disguise.BLANKED ? List.of() : patterns.commonest(MOST_PATTERNS),
        histogram(disguise),
        finding);
  }

  private Histogram histogram(Disguise disguise) {
    List<Bar> ranges = spread.bars();
    if (!ranges.isEmpty()) {
      return new Histogram(Histogram.Kind.RANGES, disguise.of(ranges));
    }
    List<Bar> commonest = distinct.commonest(MOST_VALUES);
    boolean repeated = !commonest.isEmpty() && commonest.getFirst().count() > 1;
    return repeated
        ? new Histogram(Histogram.Kind.COMMONEST, disguise.of(commonest))
        : new Histogram(Histogram.Kind.LENGTHS, lengths.bars());
  }
}

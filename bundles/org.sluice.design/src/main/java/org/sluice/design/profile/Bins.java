package org.sluice.design.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Exact counts in equal ranges, for values whose spread is not known in advance. When the values
 * outgrow the bins, these merge into those of the scale's next level.
 */
final class Bins {
  private static final int SIZE = 512;
  private static final int MOST_BARS = 20;

  /** Ranges that are numbered in order, at levels of which each divides the next. */
  interface Scale {
    /** The bin of the next level that holds this one. */
    long coarser(long bin, int level);

    /** How many bins may form a bar, so that the bars start at round values. */
    List<Integer> barWidths(int level);

    String start(long bin, int level);
  }

  private final Scale scale;

  /** A ring: the bins from the lowest to the highest never meet in it. */
  private long[] counts = new long[SIZE];

  private int level;
  private long lowest = Long.MAX_VALUE;
  private long highest = Long.MIN_VALUE;

  Bins(Scale scale, int level) {
    this.scale = scale;
    this.level = level;
  }

  int level() {
    return level;
  }

  /** Counts values in a bin of the present {@link #level}. */
  void add(long bin, long count) {
    long own = bin;
    if (own < lowest || own > highest) {
      while (!isEmpty() && Math.max(own, highest) - Math.min(own, lowest) >= SIZE) {
        own = scale.coarser(own, level);
        coarsen();
      }
      lowest = Math.min(lowest, own);
      highest = Math.max(highest, own);
    }
    counts[(int) own & (SIZE - 1)] += count;
  }

  void raiseTo(int wanted) {
    while (level < wanted) {
      coarsen();
    }
  }

  void merge(Bins other) {
    raiseTo(other.level);
    for (long bin = other.lowest; bin <= other.highest; bin++) {
      long own = bin;
      for (int at = other.level; at < level; at++) {
        own = scale.coarser(own, at);
      }
      add(own, other.count(bin));
    }
  }

  /** The bars, none finer than a level at which each bin is one value. */
  List<Bar> bars(int finest) {
    if (isEmpty()) {
      return List.of();
    }
    raiseTo(finest);
    int width =
        scale.barWidths(level).stream()
            .filter(each -> Math.floorDiv(highest, each) - Math.floorDiv(lowest, each) < MOST_BARS)
            .findFirst()
            .orElseThrow();
    var bars = new ArrayList<Bar>();
    for (long from = Math.floorDiv(lowest, width) * width; from <= highest; from += width) {
      String below = width == 1 && level == finest ? null : scale.start(from + width, level);
      long count = LongStream.range(from, from + width).map(this::count).sum();
      bars.add(new Bar(scale.start(from, level), below, count));
    }
    return bars;
  }

  private boolean isEmpty() {
    return lowest > highest;
  }

  private long count(long bin) {
    return bin < lowest || bin > highest ? 0 : counts[(int) bin & (SIZE - 1)];
  }

  private void coarsen() {
    if (!isEmpty()) {
      var merged = new long[SIZE];
      for (long bin = lowest; bin <= highest; bin++) {
        merged[(int) scale.coarser(bin, level) & (SIZE - 1)] += count(bin);
      }
      counts = merged;
      lowest = scale.coarser(lowest, level);
      highest = scale.coarser(highest, level);
    }
    level++;
  }
}

package org.sluice.design.profile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** The lengths of a column's values, in characters. */
final class LengthSpread {
  /** Lengths below this are only counted, and go into the bins at the end. */
  private static final int SHORT = 256;

  private final long[] shortOnes = new long[SHORT];
  private final Bins bins = new Bins(DecimalScale.INSTANCE, 0);
  private long shortest = Long.MAX_VALUE;
  private long longest;
  private long total;
  private long values;

  void add(Texts texts, Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      int length = characters(texts.data(), texts.start(row), texts.end(row));
      if (length < SHORT) {
        shortOnes[length]++;
      } else {
        count(length, 1);
      }
    }
  }

  void merge(LengthSpread other) {
    other.settle();
    bins.merge(other.bins);
    shortest = Math.min(shortest, other.shortest);
    longest = Math.max(longest, other.longest);
    total += other.total;
    values += other.values;
  }

  ColumnProfile.@Nullable Lengths lengths() {
    settle();
    return values == 0
        ? null
        : new ColumnProfile.Lengths(shortest, longest, Math.round(100.0 * total / values) / 100.0);
  }

  List<Bar> bars() {
    settle();
    return bins.bars(0);
  }

  private void settle() {
    for (int length = 0; length < SHORT; length++) {
      if (shortOnes[length] > 0) {
        count(length, shortOnes[length]);
        shortOnes[length] = 0;
      }
    }
  }

  private void count(long length, long times) {
    bins.add(length / Math.powExact(10L, bins.level()), times);
    shortest = Math.min(shortest, length);
    longest = Math.max(longest, length);
    total += length * times;
    values += times;
  }

  /** Each byte that starts a character counts, so that text which is not UTF-8 has a length too. */
  private static int characters(byte[] data, int from, int to) {
    if (Bytes.isAscii(data, from, to)) {
      return to - from;
    }
    int characters = 0;
    for (int at = from; at < to; at++) {
      characters += (data[at] & 0xC0) == 0x80 ? 0 : 1;
    }
    return characters;
  }
}

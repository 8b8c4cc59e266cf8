package org.sluice.design.profile;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/** The first and the last text, by the bytes that are shown of them. */
final class TextSpread implements Spread {
  private final DataType type;
  private final Extreme least = new Extreme(-1);
  private final Extreme greatest = new Extreme(1);

  private static final class Extreme {
    private final int direction;
    private final byte[] text = Bytes.allocate(Tally.KEPT + 1);
    private int length = -1;

    /** Its first eight bytes, as a number that orders as they do. */
    private long start;

    Extreme(int direction) {
      this.direction = direction;
    }

    void offer(byte[] data, int from, int whole) {
      int kept = Math.min(whole, Tally.KEPT + 1);
      if (length < 0
          || direction * Arrays.compareUnsigned(data, from, from + kept, text, 0, length) > 0) {
        System.arraycopy(data, from, text, 0, kept);
        length = kept;
        start = startOf(text, 0, kept);
      }
    }
  }

  TextSpread(ValueType type) {
    this.type = type.dataType();
  }

  @Override
  public void makeRoom(int rows) {}

  @Override
  public boolean add(Texts values, int row, long times) {
    least.offer(values.data(), values.start(row), values.length(row));
    greatest.offer(values.data(), values.start(row), values.length(row));
    return true;
  }

  @Override
  public int addAll(Texts values, int[] rows, int count) {
    byte[] data = values.data();
    for (int i = 0; i < count; i++) {
      long start = startOf(data, values.start(rows[i]), values.length(rows[i]));
      if (start <= least.start || start >= greatest.start) {
        add(values, rows[i], 1);
      }
    }
    return 0;
  }

  @Override
  public void merge(Spread other) {
    if (other instanceof TextSpread theirs && theirs.least.length >= 0) {
      least.offer(theirs.least.text, 0, theirs.least.length);
      greatest.offer(theirs.greatest.text, 0, theirs.greatest.length);
    }
  }

  @Override
  public DataType type() {
    return type;
  }

  @Override
  public ColumnProfile.@Nullable Range range() {
    return least.length < 0
        ? null
        : new ColumnProfile.Range(
            Tally.text(least.text, 0, least.length), Tally.text(greatest.text, 0, greatest.length));
  }

  @Override
  public List<Bar> bars() {
    return List.of();
  }

  private static long startOf(byte[] data, int from, int length) {
    // Two shifts, as one of 64 bits does nothing, and a branch could not be foreseen.
    int half = Math.min(length, Long.BYTES) * Byte.SIZE / 2;
    long own = ~(-1L >>> half >>> half);
    return (Long.reverseBytes(Bytes.word(data, from)) & own) ^ Long.MIN_VALUE;
  }
}

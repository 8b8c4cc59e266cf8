package org.sluice.engine.aggregate;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Statistic;

/**
 * The least or greatest of some texts or dates. It is written as the length of the value's sort
 * key, that key and the value, or as nothing if there is no value.
 */
final class TextTally implements Tally {
  private static final int KEY_AT = Long.BYTES;

  private final boolean greatest;
  private byte[] best = Bytes.allocate(0);
  private int size;

  TextTally(Statistic statistic) {
    greatest = statistic == Statistic.MAXIMUM;
  }

  @Override
  public void clear() {
    size = 0;
  }

  /** Becomes the tally of one value. */
  void take(Texts keys, Texts values, int row) {
    best = Bytes.grow(best, (long) KEY_AT + keys.length(row) + values.length(row));
    Bytes.putWord(best, 0, keys.length(row));
    size = values.copyTo(row, best, keys.copyTo(row, best, KEY_AT));
  }

  @Override
  public void merge(byte[] data, int start, int end) {
    if (end > start && (size == 0 || beats(data, start, end))) {
      size = end - start;
      best = Bytes.grow(best, size);
      System.arraycopy(data, start, best, 0, size);
    }
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void write(byte[] data, int at) {
    System.arraycopy(best, 0, data, at, size);
  }

  /** Gives the aggregate's value. */
  void result(int row, Texts out) {
    if (size == 0) {
      out.setNull(row);
    } else {
      out.put(row, best, keyEnd(best, 0), size);
    }
  }

  /** The spelling decides between equal dates, so that their order does not matter. */
  private boolean beats(byte[] data, int start, int end) {
    int keyEnd = keyEnd(data, start);
    int order = Arrays.compareUnsigned(data, start + KEY_AT, keyEnd, best, KEY_AT, keyEnd(best, 0));
    return order == 0
        ? Arrays.compareUnsigned(data, keyEnd, end, best, keyEnd(best, 0), size) < 0
        : (order > 0) == greatest;
  }

  private static int keyEnd(byte[] data, int start) {
    return start + KEY_AT + (int) Bytes.word(data, start);
  }
}

package org.sluice.stores.json;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;

/** The text of one batch's records, each followed by a line feed. */
final class Piece {
  private byte[] data = Bytes.allocate(0);
  private int[] starts = {0};
  private long[] places = {0};
  private int count;

  /** Where the next value goes that is not in the text as it stands. */
  private int spare;

  void clear() {
    count = 0;
  }

  void add(byte[] text, int from, int to, long place) {
    if (count + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
      places = Arrays.copyOf(places, starts.length);
    }
    data = Bytes.grow(data, size() + (to - from) + 1L);
    int end = Bytes.copy(text, from, to - from, data, size());
    data[end] = '\n';
    places[count++] = place;
    starts[count] = end + 1;
    spare = end + 1;
  }

  /** Puts a value after the last record, and returns its start. The buffer may then be another. */
  int addSpare(byte[] value) {
    data = Bytes.grow(data, (long) spare + value.length);
    System.arraycopy(value, 0, data, spare, value.length);
    spare += value.length;
    return spare - value.length;
  }

  byte[] data() {
    return data;
  }

  int count() {
    return count;
  }

  /** In bytes. */
  int size() {
    return starts[count];
  }

  int start(int record) {
    return starts[record];
  }

  /** The place of the line feed. */
  int end(int record) {
    return starts[record + 1] - 1;
  }

  long place(int record) {
    return places[record];
  }
}

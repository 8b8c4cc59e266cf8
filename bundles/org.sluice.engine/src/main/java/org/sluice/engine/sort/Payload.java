package org.sluice.engine.sort;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/** The columns that ride along with a key. Each value follows its length, in one byte or five. */
public final class Payload {
  private static final int LONG = 0xFE;
  private static final int NULL = 0xFF;

  private Payload() {}

  /** Points the columns, from row 0, at the payloads of some of a part's entries. */
  public static void view(Part part, int from, int to, Texts[] columns) {
    byte[] data = part.data();
    for (Texts column : columns) {
      column.reset(to - from);
      column.view(data);
    }
    for (int row = 0; row < to - from; row++) {
      int at = part.keyEnd(from + row);
      for (Texts column : columns) {
        at = view(data, at, row, column);
      }
    }
  }

  /** Points a row of the columns at one payload, and returns its end. */
  public static int view(byte[] data, int start, Texts[] columns, int row) {
    int at = start;
    for (Texts column : columns) {
      column.view(data);
      at = view(data, at, row, column);
    }
    return at;
  }

  public static int size(Texts[] columns, int row) {
    int size = columns.length;
    for (Texts column : columns) {
      int length = column.length(row);
      size += length < LONG ? length : length + Integer.BYTES;
    }
    return size;
  }

  public static void put(Texts[] columns, int row, byte[] data, int start) {
    int at = start;
    for (Texts column : columns) {
      int length = column.length(row);
      data[at++] = (byte) (column.isNull(row) ? NULL : Math.min(length, LONG));
      if (length >= LONG) {
        Bytes.putWord(data, at, length);
        at += Integer.BYTES;
      }
      at = column.copyTo(row, data, at);
    }
  }

  private static int view(byte[] data, int start, int row, Texts column) {
    int at = start + 1;
    int length = data[start] & 0xFF;
    if (length == NULL) {
      column.setNull(row);
      return at;
    }
    if (length == LONG) {
      length = (int) Bytes.word(data, at);
      at += Integer.BYTES;
    }
    column.set(row, at, at + length);
    return at + length;
  }
}

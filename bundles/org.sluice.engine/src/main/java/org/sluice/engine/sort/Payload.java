package org.sluice.engine.sort;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/** The columns that ride along with a key. Each value follows its length, in one byte or five. */
public final class Payload {
  private static final int LONG = 0xFE;
  private static final int NULL = 0xFF;

  private Payload() {}

  /** Points the columns, from row 0, at the payloads of some of a part's entries. */
  public static void view(Part part, int from, int to, Texts[] columns) {
    begin(part, to - from, columns);
    for (int row = 0; row < to - from; row++) {
      locate(part.data(), part.keyEnd(from + row), columns, row);
    }
  }

  /** The same for the entries of the first so many indexes. */
  public static void view(Part part, int[] indexes, int count, Texts[] columns) {
    begin(part, count, columns);
    for (int row = 0; row < count; row++) {
      locate(part.data(), part.keyEnd(indexes[row]), columns, row);
    }
  }

  /** An entry without a key, whose payload is the columns' first row. */
  public static byte[] entryOf(Texts[] columns) {
    var key = new Texts();
    key.reset(1);
    var part = new Part();
    part.append(new Rows().all(1), key, columns);
    return part.entries(0, 1);
  }

  /** Points a row of the columns at one payload, and returns its end. */
  public static int view(byte[] data, int start, Texts[] columns, int row) {
    for (Texts column : columns) {
      column.view(data);
    }
    return locate(data, start, columns, row);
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

  /** Where the value starts whose length stands at a place. */
  public static int valueStart(byte[] data, int at) {
    return at + ((data[at] & 0xFF) == LONG ? 1 + Integer.BYTES : 1);
  }

  public static int valueEnd(byte[] data, int at) {
    int length = data[at] & 0xFF;
    if (length < LONG) {
      return at + 1 + length;
    }
    return valueStart(data, at) + (length == NULL ? 0 : (int) Bytes.word(data, at + 1));
  }

  private static void begin(Part part, int rows, Texts[] columns) {
    for (Texts column : columns) {
      column.reset(rows);
      column.view(part.data());
    }
  }

  private static int locate(byte[] data, int start, Texts[] columns, int row) {
    int at = start;
    for (Texts column : columns) {
      at = locate(data, at, row, column);
    }
    return at;
  }

  private static int locate(byte[] data, int start, int row, Texts column) {
    int end = valueEnd(data, start);
    if ((data[start] & 0xFF) == NULL) {
      column.setNull(row);
    } else {
      column.set(row, valueStart(data, start), end);
    }
    return end;
  }

  /** Appends one value of a payload, counted from 0, to a column. */
  public static void copy(byte[] data, int start, int index, Texts out, int row) {
    int at = start;
    for (int i = 0; i < index; i++) {
      at = valueEnd(data, at);
    }
    if ((data[at] & 0xFF) == NULL) {
      out.setNull(row);
    } else {
      out.put(row, data, valueStart(data, at), valueEnd(data, at));
    }
  }

  /** Whether a payload's first value is that of a row. */
  public static boolean startsWith(byte[] data, int start, Texts values, int row) {
    int length = values.length(row);
    int from = valueStart(data, start);
    return valueEnd(data, start) - from == length
        && Bytes.equal(data, from, values.data(), values.start(row), length);
  }
}

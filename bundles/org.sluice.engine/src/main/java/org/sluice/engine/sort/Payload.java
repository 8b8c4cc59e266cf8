package org.sluice.engine.sort;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;

/**
 * The columns that ride along with a key. Each value follows its length, in one byte or five. The
 * first of them also tells whether its column was {@linkplain Texts#markPlain plain}.
 */
public final class Payload {
  /** The most bytes that stand before a value. */
  public static final int LONGEST_LENGTH = 1 + Integer.BYTES;

  private static final int LONG = 0x7E;
  private static final int NULL = 0x7F;
  private static final int LENGTH_BITS = 0x7F;
  private static final int PLAIN = 0x80;

  private Payload() {}

  /** Points the columns, from row 0, at the payloads of some of a part's entries. */
  public static void view(Part part, int from, int to, Texts[] columns) {
    int[] places = part.scratch(to - from);
    for (int row = 0; row < to - from; row++) {
      places[row] = part.keyEnd(from + row);
    }
    view(part.data(), places, to - from, columns);
  }

  /** The same for the entries of the first so many indexes. */
  public static void view(Part part, int[] indexes, int count, Texts[] columns) {
    int[] places = part.scratch(count);
    for (int row = 0; row < count; row++) {
      places[row] = part.keyEnd(indexes[row]);
    }
    view(part.data(), places, count, columns);
  }

  /** The same for the payloads at so many places, each of which moves to its payload's end. */
  public static void view(byte[] data, int[] places, int count, Texts[] columns) {
    for (Texts column : columns) {
      column.reset(count);
      column.view(data);
      view(data, places, count, column);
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
    int at = start;
    for (Texts column : columns) {
      column.view(data);
      at = locate(data, at, row, column);
    }
    return at;
  }

  /** No less than the sizes of some rows together. */
  public static long room(Texts[] columns, Rows rows) {
    long room = (long) LONGEST_LENGTH * columns.length * rows.count();
    for (Texts column : columns) {
      room += column.totalLength(rows);
    }
    return room;
  }

  public static int size(Texts[] columns, int row) {
    int size = columns.length;
    for (Texts column : columns) {
      int length = column.length(row);
      size += length < LONG ? length : length + Integer.BYTES;
    }
    return size;
  }

  /** Returns the payload's end. What follows it is clobbered. Equal rows get equal bytes. */
  public static int put(Texts[] columns, int row, byte[] data, int start) {
    return put(columns, row, data, start, 0);
  }

  /** A value of at most seven bytes as it is put, in one word. */
  public static long shortValue(Texts column, int row) {
    long bytes =
        Bytes.word(column.data(), column.start(row)) & Bytes.firstBytes(column.length(row));
    return column.isNull(row) ? NULL | PLAIN : (bytes << Byte.SIZE) | column.length(row);
  }

  /** The same as {@link #put}, with a mark on the values of plain columns. */
  static int putMarked(Texts[] columns, int row, byte[] data, int start) {
    return put(columns, row, data, start, PLAIN);
  }

  /** Returns the end of the NULL. */
  private static int putNull(byte[] data, int at) {
    data[at] = (byte) (NULL | PLAIN);
    return at + 1;
  }

  /** Where the value starts whose length stands at a place. */
  public static int valueStart(byte[] data, int at) {
    return at + ((data[at] & LENGTH_BITS) == LONG ? LONGEST_LENGTH : 1);
  }

  public static int valueEnd(byte[] data, int at) {
    int length = data[at] & LENGTH_BITS;
    if (length < LONG) {
      return at + 1 + length;
    }
    return valueStart(data, at) + (length == NULL ? 0 : (int) Bytes.word(data, at + 1));
  }

  private static int put(Texts[] columns, int row, byte[] data, int start, int markIfPlain) {
    int at = start;
    for (Texts column : columns) {
      int mark = column.isPlain() ? markIfPlain : 0;
      at =
          column.isNull(row)
              ? putNull(data, at)
              : column.copyTo(row, data, putLength(data, at, column.length(row), mark));
    }
    return at;
  }

  private static int putLength(byte[] data, int at, int length, int mark) {
    data[at] = (byte) (Math.min(length, LONG) | mark);
    if (length < LONG) {
      return at + 1;
    }
    Bytes.putWord(data, at + 1, length);
    return at + LONGEST_LENGTH;
  }

  private static void view(byte[] data, int[] places, int count, Texts column) {
    int marks = PLAIN;
    for (int row = 0; row < count; row++) {
      marks &= data[places[row]];
      places[row] = locate(data, places[row], row, column);
    }
    if (marks != 0) {
      column.markPlain();
    }
  }

  private static int locate(byte[] data, int start, int row, Texts column) {
    int end = valueEnd(data, start);
    if ((data[start] & LENGTH_BITS) == NULL) {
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
    if ((data[at] & LENGTH_BITS) == NULL) {
      out.setNull(row);
    } else {
      out.put(row, data, valueStart(data, at), valueEnd(data, at));
    }
  }

  /** Whether two payloads of a buffer have the same first value. */
  public static boolean startAlike(byte[] data, int one, int other) {
    int from = valueStart(data, other);
    return startsWith(data, one, data, from, valueEnd(data, other) - from);
  }

  /** Whether a payload's first value is that of a row. */
  public static boolean startsWith(byte[] data, int start, Texts values, int row) {
    return startsWith(data, start, values.data(), values.start(row), values.length(row));
  }

  private static boolean startsWith(byte[] data, int start, byte[] value, int at, int length) {
    int from = valueStart(data, start);
    return valueEnd(data, start) - from == length && Bytes.equal(data, from, value, at, length);
  }
}

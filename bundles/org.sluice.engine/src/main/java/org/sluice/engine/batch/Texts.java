package org.sluice.engine.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A column of UTF-8 values, each a range of one buffer. The buffer is either another's, which the
 * column {@linkplain #view views}, or its own, to which it appends. NULL reads as empty text.
 */
public final class Texts implements Vector {
  private static final byte[] NOTHING = Bytes.allocate(0);

  /** The range of no bytes at 0, with the sign bit of its length set. */
  private static final long NULL = 1L << (Integer.SIZE - 1);

  private byte[] data = NOTHING;
  private byte[] own = NOTHING;
  private int used;
  private boolean viewing;

  /** Each value's start above its length. */
  private long[] ranges = {};

  private @Nullable Repertoire repertoire;
  private @Nullable Texts quoted;
  private String quotedFor = "";

  @Override
  public void reset(int rows) {
    if (ranges.length < rows) {
      ranges = new long[Vector.capacityFor(rows)];
    }
    data = own;
    viewing = false;
    used = 0;
    repertoire = null;
    quoted = null;
  }

  public byte[] data() {
    return data;
  }

  public int start(int row) {
    return (int) (ranges[row] >>> Integer.SIZE);
  }

  public int length(int row) {
    return (int) ranges[row] & Integer.MAX_VALUE;
  }

  public int end(int row) {
    return start(row) + length(row);
  }

  @Override
  public boolean isNull(int row) {
    return ranges[row] == NULL;
  }

  /** Whether the value is NULL, empty or all blanks. */
  public boolean isBlank(int row) {
    return Bytes.skipBlanks(data, start(row), end(row)) == end(row);
  }

  /** The value, with a replacement character for each invalid byte. */
  public String string(int row) {
    return new String(data, start(row), length(row), UTF_8);
  }

  public byte[] bytes(int row) {
    return Arrays.copyOfRange(data, start(row), end(row));
  }

  /** Compares a row's values by their bytes. */
  public int compare(int row, Texts other) {
    return Arrays.compareUnsigned(
        data, start(row), end(row), other.data, other.start(row), other.end(row));
  }

  /** How far into a row's value, at or after an offset, the other column's value starts; or -1. */
  public int find(int row, int offset, Texts part) {
    int found =
        Bytes.findRun(
            data, start(row) + offset, end(row), part.data, part.start(row), part.length(row));
    return found < 0 ? found : found - start(row);
  }

  /** Copies a value to a buffer with slack, and returns its end there. */
  public int copyTo(int row, byte[] buffer, int at) {
    return Bytes.copy(data, start(row), length(row), buffer, at);
  }

  /** Copies some values end to end, to the start of a buffer with slack. */
  public void copyTo(Rows rows, byte[] buffer) {
    int at = 0;
    for (int i = 0; i < rows.count(); i++) {
      at = copyTo(rows.get(i), buffer, at);
    }
  }

  public long totalLength(Rows rows) {
    if (rows.reach() == rows.count()) {
      return totalLength(rows.count());
    }
    long total = 0;
    for (int i = 0; i < rows.count(); i++) {
      total += length(rows.get(i));
    }
    return total;
  }

  /** That of the first so many rows, a loop that the JIT gives vector instructions. */
  private long totalLength(int rows) {
    long total = 0;
    for (int row = 0; row < rows; row++) {
      total += ranges[row] & Integer.MAX_VALUE;
    }
    return total;
  }

  /** Whether so many bytes are all that the column has put in its own buffer; a view has none. */
  public boolean hasPut(long bytes) {
    return used == bytes;
  }

  /** Whether any of some values is empty text, rather than NULL. */
  public boolean anyEmpty(Rows rows) {
    boolean any = false;
    for (int i = 0; i < rows.count(); i++) {
      any |= (int) ranges[rows.get(i)] == 0;
    }
    return any;
  }

  /**
   * False only if none of some values holds a line break or either byte. The column's own buffer is
   * searched in one go, with whatever else it holds.
   */
  public boolean mayHoldLineBreakOr(Rows rows, byte one, byte other) {
    if (!viewing) {
      return LineBreaks.occurOr(own, 0, used, one, other);
    }
    for (int i = 0; i < rows.count(); i++) {
      if (LineBreaks.occurOr(data, start(rows.get(i)), end(rows.get(i)), one, other)) {
        return true;
      }
    }
    return false;
  }

  /** Whether two rows have the very same place in the buffer, as a join's often do. */
  public boolean repeats(int row, int other) {
    return ranges[row] == ranges[other];
  }

  /** Gives a row the value that another has already. */
  public void repeat(int row, int other) {
    ranges[row] = ranges[other];
  }

  public boolean holds(int row, byte[] bytes) {
    return Arrays.equals(data, start(row), end(row), bytes, 0, bytes.length);
  }

  @Override
  public void setNull(int row) {
    ranges[row] = NULL;
  }

  /** Makes the values ranges of another's buffer. */
  public void view(byte[] buffer) {
    data = buffer;
    viewing = true;
  }

  /** Sets a value to a range of the viewed buffer. */
  public void set(int row, int start, int end) {
    ranges[row] = ((long) start << Integer.SIZE) | (end - start);
  }

  /** Becomes a view of another column's values. */
  public void share(Rows rows, Texts other) {
    share(rows.reach(), other);
  }

  /** Becomes a view of another column's first so many values. */
  public void share(int count, Texts other) {
    view(other.data);
    System.arraycopy(other.ranges, 0, ranges, 0, count);
  }

  /** Makes room for a value in {@link #data}, and returns its start. {@link #finish} follows. */
  public int reserve(long length) {
    if (used + length + Bytes.SLACK > own.length) {
      own = Bytes.grow(own, used + length);
      data = own;
    }
    return used;
  }

  /** Takes the bytes written since {@link #reserve} as a row's value. */
  public void finish(int row, int end) {
    set(row, used, end);
    used = end;
  }

  /** Appends a value from a buffer with slack. */
  public void put(int row, byte[] buffer, int start, int end) {
    int at = reserve(end - start);
    finish(row, Bytes.copy(buffer, start, end - start, data, at));
  }

  public void put(int row, byte[] value) {
    int at = reserve(value.length);
    System.arraycopy(value, 0, data, at, value.length);
    finish(row, at + value.length);
  }

  public void put(int row, String value) {
    put(row, value.getBytes(UTF_8));
  }

  /** Appends so many of a word's bytes, the lowest first. */
  public void putWord(int row, long word, int length) {
    int at = reserve(Long.BYTES);
    Bytes.putWord(data, at, word);
    finish(row, at + length);
  }

  public void putBlanks(int row, int count) {
    int at = reserve(count);
    Arrays.fill(data, at, at + count, (byte) ' ');
    finish(row, at + count);
  }

  /** Appends another column's value, or NULL. */
  public void copy(int row, Texts other) {
    if (other.isNull(row)) {
      setNull(row);
    } else {
      put(row, other.data, other.start(row), other.end(row));
    }
  }

  /** Notes that no value of this batch is empty text, or holds a comma, a quote or a line break. */
  public void markPlain() {
    markMadeOf(Repertoire.PLAIN);
  }

  /** Notes what all the values of this batch are made of; null if that is not known. */
  public void markMadeOf(@Nullable Repertoire known) {
    repertoire = known;
  }

  /** Whether the values are known to be {@linkplain #markPlain plain}. */
  public boolean isPlain() {
    return repertoire != null && repertoire.isPlain();
  }

  /** Notes how CSV with that separator spells this batch's values, with the fewest quotes. */
  public void markQuotedAs(Texts spellings, String separator) {
    quoted = spellings;
    quotedFor = separator;
  }

  /** Those spellings, if they are known. */
  public @Nullable Texts quoted(String separator) {
    return quotedFor.equals(separator) ? quoted : null;
  }

  public @Nullable Repertoire repertoire() {
    return repertoire;
  }
}

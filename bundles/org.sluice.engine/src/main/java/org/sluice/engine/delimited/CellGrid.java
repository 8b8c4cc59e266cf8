package org.sluice.engine.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.Set;
import org.sluice.engine.batch.Bytes;

/**
 * The cells of a text in which every line has equally many and none is framed, as is usual. They
 * are found without a decision for each, and then taken a column at a time.
 */
public final class CellGrid {
  private static final int UNROLLED = 4;

  /** After a text that is not a grid, so many are not tried. */
  private static final int PAUSE = 15;

  private final byte separator;
  private final byte lineEnd;
  private final byte[] frames;
  private final boolean possible;

  /** The place before the text, then that of each separator and line end. */
  private int[] marks = new int[2 * Long.SIZE];

  private byte[] data = {};
  private int width;
  private int untried;

  public CellGrid(Dialect dialect) {
    byte[] separatorBytes = dialect.separator().getBytes(UTF_8);
    separator = separatorBytes[0];
    lineEnd = dialect.lineEnd();
    frames = String.join("", Set.copyOf(dialect.frames())).getBytes(UTF_8);
    possible = separatorBytes.length == 1 && !dialect.spaced();
  }

  /** Says whether so many whole lines form a grid, of two or more columns and with no void line. */
  public boolean open(byte[] text, int start, int end, int lines) {
    if (!possible || lines == 0 || untried-- > 0) {
      return false;
    }
    data = text;
    int count = isFramed(start, end) ? 0 : mark(start, end);
    width = count / lines;
    boolean grid = width > 1 && count == width * lines && isRegular(lines);
    untried = grid ? 0 : PAUSE;
    return grid;
  }

  public int width() {
    return width;
  }

  public int start(int line, int cell) {
    return marks[line * width + cell] + 1;
  }

  /** A line's last cell ends before a carriage return. */
  public int end(int line, int cell) {
    int end = marks[line * width + cell + 1];
    return cell == width - 1 && lineEnd == '\n' && data[end - 1] == '\r' ? end - 1 : end;
  }

  private boolean isFramed(int start, int end) {
    for (byte frame : frames) {
      if (Bytes.find(data, start, end, frame) < end) {
        return true;
      }
    }
    return false;
  }

  private int mark(int start, int end) {
    marks[0] = start - 1;
    int count = 1;
    for (int block = start; block < end; block += Long.SIZE) {
      if (count + 2 * Long.SIZE > marks.length) {
        marks = Arrays.copyOf(marks, 2 * marks.length);
      }
      count = mark(block, Math.min(Long.SIZE, end - block), count);
    }
    return count - 1;
  }

  /** It notes some marks too many rather than ask after each whether it was the last. */
  private int mark(int block, int length, int before) {
    long bits =
        Bytes.marks(data, block, Bytes.repeated(separator), Bytes.repeated(lineEnd))
            & (-1L >>> -length);
    int count = before + Long.bitCount(bits);
    for (int at = before; at < count; at += UNROLLED) {
      for (int i = 0; i < UNROLLED; i++) {
        marks[at + i] = block + Long.numberOfTrailingZeros(bits);
        bits &= bits - 1;
      }
    }
    return count;
  }

  /** As the line ends are counted, none is elsewhere if each is in its place. */
  private boolean isRegular(int lines) {
    for (int line = 0; line < lines; line++) {
      byte first = data[start(line, 0)];
      if (data[marks[(line + 1) * width]] != lineEnd
          || first == separator
          || first == ' '
          || first == '\t') {
        return false;
      }
    }
    return true;
  }
}

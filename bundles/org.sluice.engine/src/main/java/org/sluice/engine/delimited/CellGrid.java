package org.sluice.engine.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;

/**
 * The cells of a text in which every record has equally many and no frame is faulty, as is usual.
 * They are found without a decision for each, and then taken a column at a time.
 */
public final class CellGrid {
  private static final int UNROLLED = 4;

  /** After two texts in a row that are not grids, so many are not tried. */
  private static final int PAUSE = 15;

  private final byte separator;
  private final byte lineEnd;
  private final boolean possible;
  private final ByteMarks ends;

  /** Null unless all positions have the same frame, and lines end with a line feed. */
  private final @Nullable FramedStretches framed;

  /** Any other frames, which keep a text that holds one from being a grid. */
  private final byte[] mixedFrames;

  /** The place before the text, then that of each separator and line end outside a frame. */
  private int[] marks = new int[2 * Long.SIZE];

  private byte[] data = {};
  private int width;
  private int records;
  private int endingReturns;
  private int untried;
  private boolean failed;

  public CellGrid(Dialect dialect) {
    byte[] separatorBytes = dialect.separator().getBytes(UTF_8);
    separator = separatorBytes[0];
    lineEnd = dialect.lineEnd();
    possible = separatorBytes.length == 1 && !dialect.spaced();
    ends = new ByteMarks(separator, lineEnd);
    Set<String> kinds = Set.copyOf(dialect.frames());
    byte[] frames = String.join("", kinds).getBytes(UTF_8);
    boolean uniform = kinds.size() == 1 && frames.length == 1 && lineEnd == '\n';
    framed = uniform ? new FramedStretches(frames[0]) : null;
    mixedFrames = uniform ? new byte[0] : frames;
  }

  /** Says whether so many whole lines form a grid, of two or more columns and with no void line. */
  public boolean open(byte[] text, int start, int end, int lines) {
    if (!possible || lines == 0 || untried-- > 0) {
      return false;
    }
    data = text;
    boolean grid = !hasMixedFrame(start, end) && isGrid(start, end, lines);
    untried = !grid && failed ? PAUSE : 0;
    failed = !grid;
    return grid;
  }

  public int width() {
    return width;
  }

  public int records() {
    return records;
  }

  public boolean hasFrames() {
    return framed != null && framed.hasFrames();
  }

  /** Whether it is known that no cell without a frame holds a frame or a carriage return. */
  public boolean areBareCellsPlain() {
    return framed != null && framed.returns() == endingReturns;
  }

  /** The lines before a record. */
  public int linesBefore(int record) {
    return hasFrames() ? requireNonNull(framed).linesBefore(offsetOf(start(record, 0))) : record;
  }

  /** Where a cell starts, with its frame. */
  public int start(int record, int cell) {
    return marks[record * width + cell] + 1;
  }

  /** A record's last cell ends before a carriage return. */
  public int end(int record, int cell) {
    int end = marks[record * width + cell + 1];
    return cell == width - 1 ? contentEnd(end) : end;
  }

  /** Where a record ends without the carriage return before its line end. */
  public int contentEnd(int lineEndAt) {
    return endingReturns > 0 && data[lineEndAt - 1] == '\r' ? lineEndAt - 1 : lineEndAt;
  }

  /** Whether the framed cell in a range would be misread without its frames. */
  public boolean needsFrames(int start, int end) {
    return end - start == 2 || requireNonNull(framed).holdsSpecial(offsetOf(start), offsetOf(end));
  }

  /** Whether the framed cell in a range has a doubled frame inside. */
  public boolean holdsFrame(int start, int end) {
    return requireNonNull(framed).holdsFrame(offsetOf(start), offsetOf(end));
  }

  private int offsetOf(int place) {
    return place - marks[0] - 1;
  }

  private boolean hasMixedFrame(int start, int end) {
    for (byte frame : mixedFrames) {
      if (Bytes.find(data, start, end, frame) < end) {
        return true;
      }
    }
    return false;
  }

  private boolean isGrid(int start, int end, int lines) {
    ends.mark(data, start, end);
    if (framed != null && !framed.open(data, start, end, ends)) {
      return false;
    }
    records = framed == null ? lines : lines - framed.innerLineEnds();
    int count = list(start, end);
    width = count / Math.max(1, records);
    return width > 1 && count == width * records && marks[count] == end - 1 && isRegular();
  }

  private int list(int start, int end) {
    marks[0] = start - 1;
    int count = 1;
    for (int block = 0; block < Math.ceilDiv(end - start, Long.SIZE); block++) {
      if (count + 2 * Long.SIZE > marks.length) {
        marks = Arrays.copyOf(marks, 2 * marks.length);
      }
      long bits = ends.block(block) & (framed == null ? -1 : ~framed.block(block));
      count = list(bits, start + block * Long.SIZE, count);
    }
    return count - 1;
  }

  /** It notes some marks too many rather than ask after each whether it was the last. */
  private int list(long blockBits, int place, int before) {
    long bits = listSome(listSome(blockBits, place, before), place, before + UNROLLED);
    for (int at = before + 2 * UNROLLED; bits != 0; at += UNROLLED) {
      bits = listSome(bits, place, at);
    }
    return before + Long.bitCount(blockBits);
  }

  /** Returns the bits that are left. */
  private long listSome(long blockBits, int place, int at) {
    long bits = blockBits;
    for (int i = 0; i < UNROLLED; i++) {
      marks[at + i] = place + Long.numberOfTrailingZeros(bits);
      bits &= bits - 1;
    }
    return bits;
  }

  /** As the line ends are counted, none is elsewhere if each is in its place. */
  private boolean isRegular() {
    int returns = 0;
    for (int record = 0; record < records; record++) {
      byte first = data[start(record, 0)];
      int end = marks[(record + 1) * width];
      if (data[end] != lineEnd || first == separator || first == ' ' || first == '\t') {
        return false;
      }
      returns += data[end - 1] == '\r' ? 1 : 0;
    }
    endingReturns = lineEnd == '\n' ? returns : 0;
    return true;
  }
}

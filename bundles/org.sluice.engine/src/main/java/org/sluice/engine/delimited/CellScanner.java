package org.sluice.engine.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Frames;

/**
 * Finds the cells of one record after another, in text that ends with a line end. It looks for
 * separators and line ends 64 bytes at a time. A frame opens only at the start of a cell.
 */
public final class CellScanner {
  private static final int NO_FRAME = Integer.MAX_VALUE;

  /** How a record ended. */
  public enum Outcome {
    WHOLE,
    /** The text ends inside a frame. */
    UNCLOSED_FRAME,
    TEXT_AFTER_FRAME
  }

  private final byte[] separator;
  private final byte lineEnd;
  private final long separators;
  private final long lineEnds;
  private final int[] frames;
  private final boolean framed;
  private final boolean spaced;
  private final int kept;
  private final int lastScanned;
  private final int[] starts;
  private final int[] ends;

  private byte[] data = {};
  private int limit;
  private int block;
  private long marks;
  private int count;
  private int contentEnd;
  private int next;
  private int innerLineEnds;
  private Outcome outcome = Outcome.WHOLE;

  /**
   * A scanner that remembers each record's first cells.
   *
   * @param countAll whether {@link #count} must go beyond the kept cells
   */
  public CellScanner(Dialect dialect, int kept, boolean countAll) {
    this.separator = dialect.separator().getBytes(UTF_8);
    this.lineEnd = dialect.lineEnd();
    this.separators = Bytes.repeated(separator[0]);
    this.lineEnds = Bytes.repeated(lineEnd);
    this.frames = new int[dialect.frames().size()];
    Arrays.setAll(
        frames,
        i -> dialect.frames().get(i).isEmpty() ? NO_FRAME : dialect.frames().get(i).charAt(0));
    this.framed = dialect.isFramed();
    this.spaced = dialect.spaced();
    this.kept = kept;
    this.lastScanned = countAll || framed ? Integer.MAX_VALUE : kept;
    this.starts = new int[kept + 1];
    this.ends = new int[kept + 1];
  }

  /** Starts on a text, which has slack after its limit. */
  public void open(byte[] text, int start, int textLimit) {
    data = text;
    limit = textLimit;
    load(start);
  }

  /**
   * Scans the record that starts here. One with a faulty frame ends with the line on which that
   * frame opens, so that a stray quote cannot swallow the records after it.
   */
  public Outcome scan(int start) {
    outcome = Outcome.WHOLE;
    innerLineEnds = 0;
    seek(start);
    int cells = 0;
    int from = start;
    int end;
    while (true) {
      end = isFramed(cells, from) ? framedCellEnd(from) : cellEnd();
      int slot = Math.min(cells++, kept);
      starts[slot] = from;
      ends[slot] = end;
      if (data[end] == lineEnd) {
        break;
      }
      from = afterSeparator(end);
      if (cells == lastScanned) {
        end = Bytes.find(data, from, limit, lineEnd);
        cells++;
        break;
      }
    }
    finish(cells, from, end);
    return outcome;
  }

  /** The record's cells, or one more than are kept if it need not count them all. */
  public int count() {
    return count;
  }

  /** Where the record's text ends, before its line end. */
  public int contentEnd() {
    return contentEnd;
  }

  /** Where the next record starts. */
  public int next() {
    return next;
  }

  /** The lines that the record takes. */
  public int lines() {
    return innerLineEnds + 1;
  }

  /** Where a cell starts, with its frame. */
  public int start(int cell) {
    return starts[cell];
  }

  public int end(int cell) {
    return ends[cell];
  }

  public boolean isFramed(int cell) {
    return isFramed(cell, starts[cell]);
  }

  /** Whether a framed cell has a doubled frame inside. */
  public boolean holdsFrame(int cell) {
    return Bytes.find(data, starts[cell] + 1, ends[cell], data[starts[cell]]) < ends[cell] - 1;
  }

  /** Whether the record has nothing but blanks and separators. */
  public boolean isVoid() {
    for (int cell = 0; cell < Math.min(count, kept); cell++) {
      if (Bytes.skipBlanks(data, starts[cell], ends[cell]) < ends[cell]) {
        return false;
      }
    }
    int at = count > kept ? ends[kept - 1] : contentEnd;
    while (at < contentEnd && (isSeparator(at) || data[at] == ' ')) {
      at += data[at] == separator[0] ? separator.length : 1;
    }
    return at >= contentEnd;
  }

  /** A cell's value, for the few records that are looked at one by one. */
  public String text(int cell) {
    if (!isFramed(cell)) {
      return new String(data, starts[cell], ends[cell] - starts[cell], UTF_8);
    }
    byte[] value = Bytes.allocate(ends[cell] - starts[cell]);
    return new String(
        value, 0, Frames.copyUnframed(data, starts[cell], ends[cell], value, 0), UTF_8);
  }

  private boolean isFramed(int cell, int start) {
    return framed && data[start] == frames[Math.min(cell, frames.length - 1)];
  }

  private void finish(int cells, int lastStart, int end) {
    count = cells;
    next = end + 1;
    contentEnd = lineEnd == '\n' && end > lastStart && data[end - 1] == '\r' ? end - 1 : end;
    ends[Math.min(cells - 1, kept)] = contentEnd;
  }

  private int cellEnd() {
    while (true) {
      while (marks == 0) {
        load(block + Long.SIZE);
      }
      int at = block + Long.numberOfTrailingZeros(marks);
      marks &= marks - 1;
      if (separator.length == 1 || data[at] == lineEnd || isSeparator(at)) {
        return at;
      }
    }
  }

  private int framedCellEnd(int start) {
    byte frame = data[start];
    int lineEndsPassed = 0;
    int at = Bytes.findEither(data, start + 1, limit, frame, lineEnd);
    while (at < limit && (data[at] == lineEnd || data[at + 1] == frame)) {
      boolean lineBreak = data[at] == lineEnd;
      lineEndsPassed += lineBreak ? 1 : 0;
      at = Bytes.findEither(data, at + (lineBreak ? 1 : 2), limit, frame, lineEnd);
    }
    if (at >= limit) {
      return faulty(Outcome.UNCLOSED_FRAME, start);
    }
    int end = data[at + 1] == '\r' && data[at + 2] == '\n' && lineEnd == '\n' ? at + 2 : at + 1;
    if (data[end] != lineEnd && !isSeparator(end)) {
      return faulty(Outcome.TEXT_AFTER_FRAME, start);
    }
    innerLineEnds += lineEndsPassed;
    seek(end + 1);
    return end;
  }

  private int faulty(Outcome fault, int frameStart) {
    outcome = fault;
    return Bytes.find(data, frameStart, limit, lineEnd);
  }

  private boolean isSeparator(int at) {
    return data[at] == separator[0]
        && (separator.length == 1
            || (at + separator.length < limit
                && Arrays.equals(data, at, at + separator.length, separator, 0, separator.length)));
  }

  private int afterSeparator(int at) {
    if (separator.length == 1 && !spaced) {
      return at + 1;
    }
    int after = at + separator.length;
    after += spaced && data[after] == ' ' ? 1 : 0;
    seek(after);
    return after;
  }

  /** Moves on to a place that is not before the last one, and forgets the marks on the way. */
  private void seek(int at) {
    if (at - block < Long.SIZE) {
      marks &= -1L << (at - block);
    } else {
      load(at);
    }
  }

  private void load(int at) {
    block = at;
    marks = Bytes.marks(data, at, separators, lineEnds);
  }
}

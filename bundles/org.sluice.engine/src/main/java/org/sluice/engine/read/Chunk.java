package org.sluice.engine.read;

import org.sluice.engine.batch.Bytes;

/** Whole lines, or whole records of a fixed length, in one thread's buffer. */
final class Chunk {
  byte[] data = Bytes.allocate(0);
  int end;

  /** The number of the first line. */
  long firstLine;

  int lines;

  /** Whether the file ends here. */
  boolean last;

  /** Where values that are not in the text as they stand can be put, after it. */
  private int spare;

  void clearSpare() {
    spare = end;
  }

  /** Takes so many spare bytes, and returns their start. The buffer may be another afterwards. */
  int takeSpare(int length) {
    data = Bytes.grow(data, (long) spare + length);
    spare += length;
    return spare - length;
  }

  /** Becomes the part of another chunk that starts at a place and line. */
  void becomeRestOf(Chunk other, int from, long line) {
    end = other.end - from;
    data = Bytes.grow(data, end);
    System.arraycopy(other.data, from, data, 0, end);
    firstLine = line;
    lines = (int) (other.firstLine + other.lines - line);
  }

  /** Adds the chunk that follows this one. */
  void append(Chunk next) {
    data = Bytes.grow(data, (long) end + next.end);
    System.arraycopy(next.data, 0, data, end, next.end);
    end += next.end;
    lines += next.lines;
  }
}

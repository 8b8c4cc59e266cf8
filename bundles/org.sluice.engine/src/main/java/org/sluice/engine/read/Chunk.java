package org.sluice.engine.read;

import org.sluice.engine.batch.Bytes;

/** Whole lines, or whole records of a fixed length, in one thread's buffer. */
final class Chunk {
  byte[] data = Bytes.allocate(0);

  /** Where the text that is still to be split starts. */
  int start;

  int end;

  /** The number of the line at the start. */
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

  /** Becomes what another chunk has from its start. */
  void becomeRestOf(Chunk other) {
    int from = other.start;
    start = 0;
    end = other.end - from;
    data = Bytes.grow(data, end);
    System.arraycopy(other.data, from, data, 0, end);
    firstLine = other.firstLine;
    lines = other.lines;
  }

  /** Moves the start on to a place and line. */
  void advance(int place, long line) {
    start = place;
    lines -= (int) (line - firstLine);
    firstLine = line;
  }

  /** Adds the chunk that follows this one. */
  void append(Chunk next) {
    data = Bytes.grow(data, (long) end + next.end);
    System.arraycopy(next.data, 0, data, end, next.end);
    end += next.end;
    lines += next.lines;
  }
}

package org.sluice.engine.set;

import java.io.IOException;
import java.io.InputStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;

/** The lines of a set file, less the empty ones and the comments at its top. */
final class FileLines implements SetLines {
  private static final int MOST_ROWS = 1 << 12;
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int LONGEST_LINE = 16 << 20;

  private final String name;
  private final InputStream in;
  private final long[] numbers = new long[MOST_ROWS];
  private byte[] buffer = Bytes.allocate(BUFFER_BYTES);
  private int start;
  private int end;
  private long line;
  private byte lineEnd = '\n';
  private boolean ended;
  private boolean atTop = true;

  FileLines(ByteSource file) {
    name = file.name();
    try {
      in = OpenText.of(file, TextFormat.LINES).utf8();
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
  }

  @Override
  public int next(Texts lines) {
    int count = split(lines);
    while (count == 0 && !ended) {
      refill();
      count = split(lines);
    }
    return count;
  }

  @Override
  public String place(int row) {
    return name + ":" + numbers[row];
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException _) {
      // All that is wanted has been read.
    }
  }

  private int split(Texts lines) {
    lines.reset(MOST_ROWS);
    lines.view(buffer);
    int count = 0;
    while (count < MOST_ROWS && start < end) {
      int stop = Bytes.find(buffer, start, end, lineEnd);
      if (stop == end && !ended) {
        break;
      }
      line++;
      int last = stop > start && buffer[stop - 1] == '\r' ? stop - 1 : stop;
      if (last > start && !(atTop && buffer[start] == '#')) {
        atTop = false;
        numbers[count] = line;
        lines.set(count++, start, last);
      }
      start = Math.min(end, stop + 1);
    }
    return count;
  }

  /** Keeps the line that has begun, and reads at least as much again. */
  private void refill() {
    int kept = end - start;
    if (kept > LONGEST_LINE) {
      throw new JobFailure(name + ":" + (line + 1) + ": the entry is past the limit of 16 MiB");
    }
    System.arraycopy(buffer, start, buffer, 0, kept);
    buffer = Bytes.grow(buffer, 2L * kept);
    int room = buffer.length - Bytes.SLACK - kept;
    try {
      int read = in.readNBytes(buffer, kept, room);
      ended = read < room;
      start = 0;
      end = kept + read;
      if (line == 0) {
        lineEnd = OpenText.lineEndOf(buffer, end);
      }
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
  }
}

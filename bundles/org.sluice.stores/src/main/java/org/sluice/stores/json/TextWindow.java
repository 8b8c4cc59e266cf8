package org.sluice.stores.json;

import java.io.IOException;
import java.io.InputStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.file.Places;

/** The part of a file's text that is being cut, and the line that it starts on. */
final class TextWindow {

  static final int END = -1;

  private final String name;
  private final InputStream text;
  private final Limits limits;
  private final Places places = new Places();
  private byte[] data = Bytes.allocate(0);
  private int start;
  private int end;
  private long line = 1;
  private boolean ended;

  TextWindow(String name, InputStream text, Limits limits) {
    this.name = name;
    this.text = text;
    this.limits = limits;
  }

  byte[] data() {
    return data;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  /** The place of a record that is taken at the start. */
  long nextPlace() {
    return places.next(line);
  }

  void startAt(long firstLine) {
    line = firstLine;
  }

  /** Moves the start on, past so many line ends. */
  void advance(int place, int lines) {
    start = place;
    line += lines;
  }

  void advance(int place) {
    advance(place, Bytes.count(data, start, place, (byte) '\n'));
  }

  /** Moves on to the next byte that is no white space, and returns it or {@link #END}. */
  int peek() throws IOException {
    int next = peekInWindow();
    while (next == END && widen()) {
      next = peekInWindow();
    }
    return next;
  }

  /** The same, but without reading on. */
  int peekInWindow() {
    for (; start < end; start++) {
      if (!Syntax.isSpace(data[start])) {
        return data[start] & 0xFF;
      }
      line += data[start] == '\n' ? 1 : 0;
    }
    return END;
  }

  boolean isPastLimit(int place) {
    return place - start > limits.recordBytes();
  }

  /** Reads on, and says whether there was more. The window may move within its buffer. */
  boolean widen() throws IOException {
    if (isPastLimit(end)) {
      throw tooLong();
    }
    if (ended) {
      return false;
    }
    int kept = end - start;
    int wanted = Math.max(limits.batchBytes(), Math.min(kept, limits.recordBytes() - kept));
    System.arraycopy(data, start, data, 0, kept);
    data = Bytes.grow(data, (long) kept + wanted);
    start = 0;
    end = kept;
    while (!ended && end < kept + wanted) {
      int call = Math.min(kept + wanted - end, Bytes.MOST_PER_CALL);
      int read = text.readNBytes(data, end, call);
      end += read;
      ended = read < call;
    }
    return end > kept;
  }

  JobFailure tooLong() {
    return limits.tooLong(name + ":" + line, "");
  }

  JobFailure failure(String cause) {
    return new JobFailure(name + ":" + line + ": " + cause + places.after(line));
  }
}

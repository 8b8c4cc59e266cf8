package org.sluice.lang.source;

import java.nio.file.Path;
import java.util.Arrays;
import org.sluice.engine.plan.Span;

/** The text of one file, which turns offsets into lines and columns. */
public final class SourceText {
  private final Path file;
  private final String name;
  private final String text;
  private final int[] lineStarts;

  public SourceText(Path file, String text) {
    this.file = file;
    this.name = file.toString();
    this.text = text;
    this.lineStarts = lineStarts(text);
  }

  public Path file() {
    return file;
  }

  public String text() {
    return text;
  }

  /** The text of a span of this file. */
  public String text(Span span) {
    return text.substring(span.offset(), span.offset() + span.length());
  }

  /** The stretch from {@code start} up to {@code end}. */
  public Span span(int start, int end) {
    int line = line(start);
    return new Span(name, line, start - lineStart(start) + 1, start, end - start);
  }

  /** The line of an offset, from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** Where the line of an offset starts. */
  public int lineStart(int offset) {
    return lineStarts[line(offset) - 1];
  }

  /** The line end that this text uses. */
  public String lineEnd() {
    return lineStarts.length > 1 && text.startsWith("\r\n", lineStarts[1] - 2) ? "\r\n" : "\n";
  }

  /** Whether a span lies in this file. */
  public boolean holds(Span span) {
    return span.file().equals(name);
  }

  private static int[] lineStarts(String text) {
    int[] starts = new int[16];
    int count = 1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, count * 2);
        }
        starts[count++] = i + 1;
      }
    }
    return Arrays.copyOf(starts, count);
  }
}

package org.sluice.engine.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.source.OpenText;

/** The start of a text whose layout is unknown, split as a run would split it. */
public final class FirstRecords {
  private final byte[] data;
  private final int limit;
  private final byte lineEnd;

  /**
   * Takes up to so many lines of some UTF-8.
   *
   * @param whole whether the text ends here, so that its last line needs no end
   */
  public FirstRecords(byte[] text, boolean whole, int lines) {
    data = Bytes.allocate(text.length + 1);
    System.arraycopy(text, 0, data, 0, text.length);
    lineEnd = OpenText.lineEndOf(data, text.length);
    int filled = text.length;
    if (whole && filled > 0 && data[filled - 1] != lineEnd) {
      data[filled++] = lineEnd;
    }
    int end = 0;
    for (int line = 0; line < lines && end < filled; line++) {
      int found = Bytes.find(data, end, filled, lineEnd);
      end = found < filled ? found + 1 : end;
    }
    limit = end;
  }

  /** The lines, without their ends. */
  public List<String> lines() {
    return new String(data, 0, limit, UTF_8).lines().toList();
  }

  /**
   * The records that are not empty. Those with faulty frames are left out.
   *
   * @param frame empty for none
   */
  public List<HeaderRules.Candidate> records(String separator, String frame) {
    var lines = new HeadLines(data, limit, new Dialect(separator, List.of(frame), false, lineEnd));
    return List.copyOf(lines.records(0, separator));
  }

  /** The number of cells that most records have. */
  public static int usualWidth(List<? extends HeaderRules.Candidate> records) {
    return HeaderRules.usualWidth(records);
  }
}

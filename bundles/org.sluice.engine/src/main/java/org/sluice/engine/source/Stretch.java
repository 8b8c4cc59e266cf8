package org.sluice.engine.source;

import java.io.Serializable;

/**
 * The lines of a file that start in a range of its bytes, and the records that start on them.
 *
 * @param end {@link #FILE_END} for the file's last stretch
 * @param linesBefore those that start before the range
 * @param lead its first lines that belong to an earlier stretch's record, or that one has skipped
 */
public record Stretch(Lines lines, long start, long end, long linesBefore, long lead)
    implements Serializable {
  public static final long FILE_END = Long.MAX_VALUE;

  public boolean isFirst() {
    return start == 0;
  }

  public boolean isLast() {
    return end == FILE_END;
  }
}

package org.sluice.engine.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where and how a field is written, as the script states it.
 *
 * @param position a field number with a separator, else a column; null to follow the last item
 * @param separator empty in fixed columns; never empty in CSV
 * @param frame one ASCII character; empty for none; null when not stated, so that CSV quotes what
 *     needs it
 * @param fill one character
 * @param alignment null for the type's own: text left, numbers right
 * @param asCsv whether the value is quoted where it needs it, whatever the frame and the format
 */
public record Placement(
    @Nullable Integer position,
    String separator,
    @Nullable String frame,
    @Nullable Integer size,
    String fill,
    @Nullable Alignment alignment,
    boolean asCsv)
    implements Serializable {
  public Placement(
      @Nullable Integer position,
      String separator,
      @Nullable String frame,
      @Nullable Integer size,
      String fill,
      @Nullable Alignment alignment) {
    this(position, separator, frame, size, fill, alignment, false);
  }

  /** A delimited field with no other attribute. */
  public static Placement delimited(int position, String separator) {
    return new Placement(position, separator, null, null, " ", null);
  }

  /**
   * The same place in a line that is spelt as CSV, unless the field has a frame of another kind.
   */
  public Placement amongCsv() {
    boolean quotable = frame == null || frame.isEmpty() || frame.equals("\"");
    return new Placement(
        position, separator, frame, size, fill, alignment, quotable && !separator.isEmpty());
  }

  /** The side that a value shorter than its size keeps to. */
  public enum Alignment {
    LEFT,
    RIGHT
  }
}

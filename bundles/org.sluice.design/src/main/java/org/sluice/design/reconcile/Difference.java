package org.sluice.design.reconcile;

import java.util.Locale;

/**
 * One way in which a source differs from its layout.
 *
 * @param field the name that the layout has, or will have, for the column
 * @param column what the source calls it
 * @param detail what has changed, or of an added column what it is
 */
public record Difference(Kind kind, String field, String column, String detail) {
  /** What has happened to a column. */
  public enum Kind {
    ADDED,
    REMOVED,
    RETYPED,
    RESIZED,
    MOVED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** For example {@code retyped AGE (age): WHOLE_NUMBER to ASCII}. */
  public String line() {
    return kind.word()
        + " "
        + field
        + (column.equals(field) ? "" : " (" + column + ")")
        + (detail.isEmpty() ? "" : ": " + detail);
  }
}

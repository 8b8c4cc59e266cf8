package org.sluice.stores.sheet.grid;

/**
 * A cell that holds something. That of a formula holds its stored result.
 *
 * @param column from 0
 */
public record Cell(int column, Content content, String text, CellFormat format) {
  /** What the text is. */
  public enum Content {
    TEXT,
    /** A decimal, perhaps with an exponent. Its format may make it a date or a code. */
    NUMBER,
    /** {@code true} or {@code false}. */
    BOOLEAN,
    /** A date or a time in ISO 8601. */
    MOMENT,
    /** Such as {@code #DIV/0!}. */
    ERROR,
    /** Nothing, as the formula has never been calculated. */
    NO_RESULT
  }

  public static Cell of(int column, Content content, String text) {
    return new Cell(column, content, text, CellFormat.GENERAL);
  }

  public boolean isBlank() {
    return content == Content.TEXT && text.isBlank();
  }
}

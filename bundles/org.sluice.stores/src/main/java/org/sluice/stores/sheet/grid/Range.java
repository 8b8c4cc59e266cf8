package org.sluice.stores.sheet.grid;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A rectangle of cells. Rows and columns count from 0, and the last ones belong to it. */
public record Range(int firstRow, int lastRow, int firstColumn, int lastColumn) {
  public static final int ROWS = 1 << 20;
  public static final int COLUMNS = 1 << 14;
  public static final Range SHEET = new Range(0, ROWS - 1, 0, COLUMNS - 1);

  private static final int LETTERS = 26;
  private static final Pattern SPELLING =
      Pattern.compile("([A-Z]{1,3})(\\d{0,7})(?::([A-Z]{1,3})(\\d{0,7}))?");

  /**
   * Reads {@code A1:D50}, {@code A:D}, or {@code B3} for all from there on; empty if no sheet has
   * it.
   */
  public static Optional<Range> parse(String text) {
    Matcher parts = SPELLING.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    boolean open = parts.group(3) == null;
    var range =
        new Range(
            parts.group(2).isEmpty() ? 0 : Integer.parseInt(parts.group(2)) - 1,
            open || parts.group(4).isEmpty() ? ROWS - 1 : Integer.parseInt(parts.group(4)) - 1,
            columnOf(parts.group(1)),
            open ? COLUMNS - 1 : columnOf(parts.group(3)));
    return Optional.of(range).filter(Range::isInSheet);
  }

  /** The column of the capitals with which a reference starts; -1 for none. */
  public static int columnOf(String reference) {
    int number = 0;
    for (int i = 0;
        i < reference.length() && reference.charAt(i) >= 'A' && number <= COLUMNS;
        i++) {
      number = number * LETTERS + reference.charAt(i) - 'A' + 1;
    }
    return number - 1;
  }

  public static String letters(int column) {
    return (column < LETTERS ? "" : letters(column / LETTERS - 1))
        + (char) ('A' + column % LETTERS);
  }

  public boolean hasColumn(int column) {
    return column >= firstColumn && column <= lastColumn;
  }

  public Range fromColumn(int column) {
    return new Range(firstRow, lastRow, column, lastColumn);
  }

  private boolean isInSheet() {
    return firstRow >= 0
        && firstRow <= lastRow
        && lastRow < ROWS
        && firstColumn <= lastColumn
        && lastColumn < COLUMNS;
  }
}

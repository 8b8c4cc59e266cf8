package org.sluice.stores.sheet;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import org.sluice.engine.delimited.HeaderRules;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.source.Location;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Range;

/** Shows the start of a book, for a user who has yet to write its script. */
public final class SheetColumns {
  private SheetColumns() {}

  /**
   * The first rows of a table in a sheet.
   *
   * @param visibleSheets the names of all that the book has
   * @param rows those that are not empty, each from the first column of the address's range
   */
  public record Head(
      String sheet, List<String> visibleSheets, int firstColumn, List<HeaderRules.Candidate> rows) {
    /** An {@code SDEF} that names the column of a cell by its letters. */
    public String label(String heading, int cell) {
      return heading + "=" + Range.letters(firstColumn + cell);
    }
  }

  /**
   * The names of the sheets, the hidden ones last.
   *
   * @throws JobFailure if the file is unreadable, or no book
   */
  public static List<String> sheets(Location file, Resources resources) {
    try (Book book = Books.open(file.bytes(), Books.USUAL_LIMITS, resources)) {
      return book.sheets().stream()
          .sorted(Comparator.comparing(Book.Sheet::hidden))
          .map(Book.Sheet::name)
          .toList();
    }
  }

  /**
   * The head of the address's sheet. Without one, that of the first visible sheet that has a table
   * of several columns, or else anything.
   *
   * @throws JobFailure if the file is unreadable, is no book, or lacks the sheet
   */
  public static Head head(Location file, Resources resources) {
    try (Book book = Books.open(file.bytes(), Books.USUAL_LIMITS, resources)) {
      Address.Sheet address = SheetAddresses.sheetOf(file.address());
      Range range = SheetAddresses.rangeOf(file.address());
      if (address != null) {
        return head(book, SheetAddresses.find(book, address.name(), file.name()), range);
      }
      Head best = null;
      for (Book.Sheet sheet : book.visibleSheets()) {
        Head head = head(book, sheet, range);
        if (head.rows().stream().filter(row -> row.filledCells() > 1).count() > 1) {
          return head;
        }
        best = best == null || best.rows().isEmpty() ? head : best;
      }
      return requireNonNull(best);
    }
  }

  private static Head head(Book book, Book.Sheet sheet, Range range) {
    try (var rows = new SheetRows(book, sheet, range)) {
      return new Head(
          sheet.name(),
          book.visibleSheets().stream().map(Book.Sheet::name).toList(),
          range.firstColumn(),
          List.copyOf(rows.lines(range.firstColumn())));
    }
  }
}

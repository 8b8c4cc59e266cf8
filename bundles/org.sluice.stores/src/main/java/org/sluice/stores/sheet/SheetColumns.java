package org.sluice.stores.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.source.Location;
import org.sluice.stores.sheet.SheetRows.Line;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Range;

/** Suggests the sheets and fields of a book, for a user who has yet to write its script. */
public final class SheetColumns {
  private SheetColumns() {}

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
   * The columns of the address's sheet, or else of the first, as {@code SDEF} takes them. Their
   * labels are from the first row that is no title.
   *
   * @throws JobFailure if the file is unreadable, is no book, or lacks the sheet
   */
  public static List<String> of(Location file, Resources resources) {
    try (Book book = Books.open(file.bytes(), Books.USUAL_LIMITS, resources)) {
      Address.Sheet address = SheetAddresses.sheetOf(file.address());
      Book.Sheet sheet =
          address == null
              ? book.visibleSheets().getFirst()
              : SheetAddresses.find(book, address.name(), file.name());
      Range range = SheetAddresses.rangeOf(file.address());
      List<Line> lines = new SheetRows(book, sheet, range).tableLines();
      List<String> headings = lines.isEmpty() ? List.of() : lines.getFirst().cells();

      boolean headed = address == null || address.header();
      var labels = new ArrayList<String>();
      for (int i = 0; i < headings.size(); i++) {
        String letters = Range.letters(range.firstColumn() + i);
        if (!headed || !headings.get(i).isBlank()) {
          labels.add((headed ? headings.get(i).strip() : letters) + "=" + letters);
        }
      }
      return labels;
    }
  }
}

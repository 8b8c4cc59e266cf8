package org.sluice.stores.sheet;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Range;

/** What an address says of a sheet. */
final class SheetAddresses {
  private static final int MOST_LISTED = 30;

  private SheetAddresses() {}

  /** Null for a plain path. */
  static Address.@Nullable Sheet sheetOf(Address address) {
    return ((Address.File) address).sheet();
  }

  static Range rangeOf(Address address) {
    Address.Sheet sheet = sheetOf(address);
    String range = sheet == null ? null : sheet.range();
    return range == null
        ? Range.SHEET
        : Range.parse(range)
            .orElseThrow(
                () ->
                    new JobFailure(
                        address.name()
                            + ": "
                            + range
                            + " is no range; one goes from its top left cell to its bottom right, within A1:XFD1048576"));
  }

  static Book.Sheet find(Book book, String name, String file) {
    return book.sheet(name)
        .orElseThrow(
            () ->
                new JobFailure(
                    file
                        + ": there is no sheet "
                        + BadValue.quote(name)
                        + "; it has "
                        + list(book.sheets())));
  }

  static String list(List<Book.Sheet> sheets) {
    String more =
        sheets.size() > MOST_LISTED ? " and " + (sheets.size() - MOST_LISTED) + " more" : "";
    return sheets.stream()
        .limit(MOST_LISTED)
        .map(sheet -> BadValue.quote(sheet.name()))
        .collect(Collectors.joining(", ", "", more));
  }
}

package org.sluice.stores.sheet;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.sheet.grid.Range;

/**
 * An {@code SDEF}, such as {@code Unit price=C}.
 *
 * @param column from 0; null if it states none
 */
record Label(String heading, @Nullable Integer column) {
  private static final Pattern WITH_COLUMN = Pattern.compile("(?s)(.*)=\\s*([A-Za-z]{1,3})\\s*");

  /** Without a heading of its own it has the field's name. */
  static Label parse(String text, String field) {
    Matcher parts = WITH_COLUMN.matcher(text);
    int column = parts.matches() ? Range.columnOf(parts.group(2).toUpperCase(Locale.ROOT)) : -1;
    if (!Range.SHEET.hasColumn(column)) {
      return new Label(text, null);
    }
    return new Label(parts.group(1).isBlank() ? field : parts.group(1).strip(), column);
  }
}

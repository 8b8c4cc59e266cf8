package org.sluice.lang.structure;

import org.jspecify.annotations.Nullable;

/** Puts a variable's value into SQL so that it stays one value. */
final class SqlText {
  private static final String QUOTES = "'\"`";

  private SqlText() {}

  /** The value as it may follow the text so far; null if it would be read as more SQL. */
  static @Nullable String spell(String value, CharSequence before) {
    String quote = openQuote(before.toString());
    if (!quote.isEmpty()) {
      return value.replace(quote, quote + quote);
    }
    boolean startsComment = value.startsWith("-") && before.toString().endsWith("-");
    return value.matches("-?[\\p{L}\\p{N}_.]+") ? (startsComment ? " " : "") + value : null;
  }

  /** The quote inside which the text ends, if any. Those in comments do not count. */
  private static String openQuote(String sql) {
    int at = 0;
    while (at < sql.length()) {
      String opening = sql.substring(at, at + 1);
      String closing =
          sql.startsWith("--", at)
              ? "\n"
              : sql.startsWith("/*", at) ? "*/" : QUOTES.contains(opening) ? opening : "";
      int end = sql.indexOf(closing, at + 1);
      if (end < 0) {
        return closing.equals(opening) ? opening : "";
      }
      at = end + closing.length();
    }
    return "";
  }
}

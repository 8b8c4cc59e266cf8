package org.sluice.lang.structure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a variable's value into SQL so that it stays one value. */
final class SqlText {
  private static final String QUOTES = "'\"`";

  /** In PostgreSQL's {@code E'...'} alone, a backslash escapes what follows it. */
  private static final String ESCAPE_STRING = "E'";

  private static final Pattern ESCAPED_TEXT =
      Pattern.compile("(?is)\\bE'(?:[^'\\\\]|\\\\.|'')*+(')?");

  private SqlText() {}

  /** The value as it may follow the text so far; null if it would be read as more SQL. */
  static @Nullable String spell(String value, CharSequence before) {
    String quote = openQuote(before.toString());
    if (quote.equals(ESCAPE_STRING)) {
      return value.replace("\\", "\\\\").replace("'", "''");
    }
    if (!quote.isEmpty()) {
      return value.replace(quote, quote + quote);
    }
    boolean startsComment = value.startsWith("-") && before.toString().endsWith("-");
    return value.matches("-?[\\p{L}\\p{N}_.]+") ? (startsComment ? " " : "") + value : null;
  }

  /** The quote inside which the text ends, if any. Those in comments do not count. */
  private static String openQuote(String sql) {
    int at = 0;
    Matcher escaped = ESCAPED_TEXT.matcher(sql).useTransparentBounds(true);
    while (at < sql.length()) {
      if (escaped.region(at, sql.length()).lookingAt()) {
        if (escaped.group(1) == null) {
          return ESCAPE_STRING;
        }
        at = escaped.end();
        continue;
      }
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

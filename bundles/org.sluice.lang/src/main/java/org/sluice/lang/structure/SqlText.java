package org.sluice.lang.structure;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a variable's value into SQL so that it stays one value, whichever server reads it. */
final class SqlText {
  /** In PostgreSQL's {@code E'...'} alone, a backslash escapes what follows it. */
  private static final String ESCAPE_STRING = "E'";

  private static final String HASH_COMMENT = "#";
  private static final String OPENINGS = "(?i)\\bE'|['\"`]|--|/\\*|";

  /** What starts a text or a comment on PostgreSQL, where {@code #} is an operator. */
  private static final Pattern POSTGRES = Pattern.compile(OPENINGS + "(?<![\\w$])\\$\\w*\\$");

  private static final Pattern MARIADB = Pattern.compile(OPENINGS + HASH_COMMENT);
  private static final Pattern ESCAPED_REST = Pattern.compile("(?s)(?:[^'\\\\]|\\\\.|'')*+'");

  private SqlText() {}

  /** The value as it may follow the text so far; null if it could be read as more SQL. */
  static @Nullable String spell(String value, CharSequence before) {
    String sql = before.toString();

    String opening = unclosed(sql, POSTGRES);
    String other = unclosed(sql, MARIADB);
    boolean agreed = other.equals(opening) || (other.equals(HASH_COMMENT) && !value.contains("\n"));
    return switch (agreed ? opening : "") {
      case ESCAPE_STRING -> value.replace("\\", "\\\\").replace("'", "''");
      case "'", "\"", "`" -> value.replace(opening, opening + opening);
      default -> bare(value, sql);
    };
  }

  private static @Nullable String bare(String value, String before) {
    boolean startsComment = value.startsWith("-") && before.endsWith("-");
    return value.matches("-?[\\p{L}\\p{N}_.]+") ? (startsComment ? " " : "") + value : null;
  }

  /** What to do about a value that cannot be spelt after the text so far. */
  static String remedy(CharSequence before) {
    String sql = before.toString();
    return unclosed(sql, POSTGRES).equals(unclosed(sql, MARIADB))
        ? "put it in quotes in the query"
        : "servers differ on whether it is in quotes after the # or $$ in the query; start comments with --";
  }

  /** The opening of the text or the comment inside which the SQL ends, if any. */
  private static String unclosed(String sql, Pattern openings) {
    Matcher found = openings.matcher(sql);
    for (int at = 0; found.find(at); ) {
      String opening =
          found.group().equalsIgnoreCase(ESCAPE_STRING) ? ESCAPE_STRING : found.group();
      at = endOf(opening, sql, found.end());
      if (at < 0) {
        return opening;
      }
    }
    return "";
  }

  /** The index after an opening's close, or -1. */
  private static int endOf(String opening, String sql, int from) {
    if (opening.equals(ESCAPE_STRING)) {
      Matcher rest = ESCAPED_REST.matcher(sql).region(from, sql.length());
      return rest.lookingAt() ? rest.end() : -1;
    }
    String closing =
        switch (opening) {
          case "--", HASH_COMMENT -> "\n";
          case "/*" -> "*/";
          default -> opening;
        };
    int end = sql.indexOf(closing, from);
    return end < 0 ? -1 : end + closing.length();
  }
}

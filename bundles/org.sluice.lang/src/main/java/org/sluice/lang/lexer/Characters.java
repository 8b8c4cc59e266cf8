package org.sluice.lang.lexer;

/** The classes of characters in scripts, including those that come with pasting from the web. */
public final class Characters {
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final String DOUBLE_QUOTES = "\"“”„";
  private static final String SINGLE_QUOTES = "'‘’‚";

  /** No-break spaces, the zero-width space and the byte-order mark. */
  private static final String INVISIBLE = "\u00A0\u202F\u200B\uFEFF";

  private Characters() {}

  public static boolean isQuote(int c) {
    return isDoubleQuote(c) || SINGLE_QUOTES.indexOf(c) >= 0;
  }

  public static boolean isDoubleQuote(int c) {
    return DOUBLE_QUOTES.indexOf(c) >= 0;
  }

  /** Any double quote closes a double one, and any single quote a single one. */
  static boolean closes(int opening, int c) {
    return isQuote(c) && isDoubleQuote(c) == isDoubleQuote(opening);
  }

  public static boolean isLineEnd(int c) {
    return c == '\n' || c == '\r';
  }

  public static boolean isBlank(int c) {
    return !isLineEnd(c) && (Character.isWhitespace(c) || (c > 127 && INVISIBLE.indexOf(c) >= 0));
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  static boolean isNameStart(int c) {
    return Character.isLetter(c) || c == '_';
  }

  /** Letters of any script with their accents, digits, and the underscore. */
  public static boolean isNamePart(int c) {
    return Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }

  /**
   * Where the next line starts if a final backslash stands at {@code index}, else -1. Blanks after
   * the backslash, which nobody can see, do not count.
   */
  static int continuationEnd(String text, int index) {
    if (!text.startsWith("\\", index)) {
      return -1;
    }
    int end = index + 1;
    while (end < text.length() && isBlank(text.charAt(end))) {
      end++;
    }
    if (end == text.length() || !isLineEnd(text.charAt(end))) {
      return -1;
    }
    return end + (text.startsWith("\r\n", end) ? 2 : 1);
  }
}

package org.sluice.stores.sql.text;

/** A piece of SQL, which starts at an index of its text. */
public record Token(Kind kind, String text, int start) {
  /** What a token is. */
  public enum Kind {
    /** A keyword, a number or a name without quotes. */
    WORD,
    QUOTED_NAME,
    STRING,
    /** One character of punctuation. */
    SIGN
  }

  public int end() {
    return start + text.length();
  }

  /** Whether it is this keyword, in any letter case, or this sign. */
  public boolean is(String word) {
    return text.equalsIgnoreCase(word);
  }

  /** Whether it could be this name, in any letter case. */
  public boolean names(String name) {
    return (kind == Kind.WORD || kind == Kind.QUOTED_NAME) && content().equalsIgnoreCase(name);
  }

  /** The text without its quotes. Escapes other than doubled quotes stay as they are. */
  public String content() {
    if (kind == Kind.WORD || kind == Kind.SIGN) {
      return text;
    }
    String quote = text.substring(text.length() - 1);
    if (quote.equals("$")) {
      int tag = text.indexOf('$', 1) + 1;
      return text.substring(tag, text.length() - tag);
    }
    String inner =
        text.substring(quote.equals("]") ? 1 : text.indexOf(quote) + 1, text.length() - 1);
    return inner.replace(quote + quote, quote);
  }
}

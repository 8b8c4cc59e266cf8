package org.sluice.stores.xml;

/** The white space that a pretty-printer puts around a value on a line of its own. */
final class Indentation {
  private Indentation() {}

  /** Whether the text starts with a line break, and its last line is blank. */
  static boolean surrounds(String text) {
    return !text.isEmpty()
        && text.charAt(0) == '\n'
        && text.substring(text.lastIndexOf('\n')).isBlank();
  }
}

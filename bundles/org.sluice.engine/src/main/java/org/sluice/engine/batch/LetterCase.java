package org.sluice.engine.batch;

import java.util.Locale;

/** Changes the case of text, the same in every locale. */
public enum LetterCase {
  UPPER('a'),
  LOWER('A'),
  /** A form that is equal for texts that differ only in case. */
  FOLDED('A');

  private static final int LETTERS = 26;
  private static final int CASE_BIT = 0x20;

  private final char firstChanged;

  LetterCase(char firstChanged) {
    this.firstChanged = firstChanged;
  }

  /**
   * Converts a row's value.
   *
   * @throws BadValue if it is not UTF-8
   */
  public void convert(Texts text, int row, Texts out) {
    byte[] from = text.data();
    if (!Bytes.isAscii(from, text.start(row), text.end(row))) {
      out.put(row, convert(Utf8.decode(text, row)));
      return;
    }
    int at = out.reserve(text.length(row));
    byte[] to = out.data();
    for (int i = text.start(row), end = text.end(row); i < end; i++) {
      boolean changed = Integer.compareUnsigned(from[i] - firstChanged, LETTERS) < 0;
      to[at++] = (byte) (changed ? from[i] ^ CASE_BIT : from[i]);
    }
    out.finish(row, at);
  }

  public String convert(String text) {
    return switch (this) {
      case UPPER -> text.toUpperCase(Locale.ROOT);
      case LOWER -> text.toLowerCase(Locale.ROOT);
      case FOLDED -> text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    };
  }
}

package org.sluice.stores.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;

/**
 * Spells text so that a parser gives it back unchanged, and on one line. One thread uses an
 * instance.
 */
public final class Escaper {
  private static final boolean[] NEEDS_CARE = needingCare();

  private final boolean inAttribute;
  private final @Nullable CharsetEncoder encoder;

  /** Characters that the charset lacks are written by their numbers. */
  public Escaper(boolean inAttribute, Charset charset) {
    this.inAttribute = inAttribute;
    this.encoder = charset.equals(UTF_8) ? null : charset.newEncoder();
  }

  /** Whether a value is printable ASCII that is sure to stand for itself. */
  public static boolean isPlain(Texts texts, int row) {
    byte[] data = texts.data();
    for (int at = texts.start(row), end = texts.end(row); at < end; at++) {
      if (NEEDS_CARE[data[at] & 0xFF]) {
        return false;
      }
    }
    return true;
  }

  public static boolean canHold(int character) {
    return character >= ' '
        ? character != 0xFFFE && character != 0xFFFF
        : character == '\t' || character == '\n' || character == '\r';
  }

  /**
   * The text as markup.
   *
   * @throws BadValue if it has a character that XML cannot hold
   */
  public String escape(String text) {
    var markup = new StringBuilder(text.length() + 16);
    for (int at = 0; at < text.length(); ) {
      int character = text.codePointAt(at);
      at += Character.charCount(character);
      switch (character) {
        case '&' -> markup.append("&amp;");
        case '<' -> markup.append("&lt;");
        case '>' -> markup.append("&gt;");
        case '"' -> markup.append(inAttribute ? "&quot;" : "\"");
        default -> append(character, markup);
      }
    }
    return markup.toString();
  }

  private void append(int character, StringBuilder markup) {
    if (!canHold(character)) {
      throw BadValue.because(
          String.format(Locale.ROOT, "XML cannot hold the character U+%04X", character));
    }
    if (character < ' ' || (encoder != null && !encoder.canEncode(Character.toString(character)))) {
      markup.append("&#").append(character).append(';');
    } else {
      markup.appendCodePoint(character);
    }
  }

  private static boolean[] needingCare() {
    boolean[] care = new boolean[256];
    for (int value = 0; value < care.length; value++) {
      care[value] = value < ' ' || value > '~' || "&<>\"".indexOf(value) >= 0;
    }
    return care;
  }
}

package org.sluice.stores.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.source.OpenText;

/**
 * Chooses a document's encoding. Left to itself, Woodstox would replace the bytes that most
 * declared encodings lack, where it should refuse them.
 */
final class Encodings {
  private static final Pattern DECLARATION =
      Pattern.compile("(?i)<\\?xml\\s[^>]*encoding\\s*=\\s*.([a-z][\\w.-]*)");

  private static final int DECLARATION_BYTES = 256;

  private Encodings() {}

  /**
   * A mark or a {@code /CHARSET} other than UTF-8 overrides the declaration.
   *
   * @return none if it is left to the parser, which checks UTF-8 and refuses an unknown name
   */
  static Optional<Charset> of(OpenText text) throws IOException {
    if (!text.charset().equals(UTF_8)) {
      return Optional.of(text.charset());
    }
    String declared = declared(text.bytes());
    if (declared.equalsIgnoreCase("UTF-8")) {
      return Optional.empty();
    }
    // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
    if (text.marked() || declared.matches("(?i)utf-?16.*")) {
      return Optional.of(UTF_8);
    }
    return Optional.of(declared).filter(Charset::isSupported).map(Charset::forName);
  }

  private static String declared(InputStream bytes) throws IOException {
    bytes.mark(DECLARATION_BYTES);
    Matcher start = DECLARATION.matcher(new String(bytes.readNBytes(DECLARATION_BYTES), UTF_8));
    bytes.reset();
    return start.lookingAt() ? start.group(1) : "UTF-8";
  }
}

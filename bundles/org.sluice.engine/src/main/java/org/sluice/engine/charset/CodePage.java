package org.sluice.engine.charset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;

/** A charset with one byte for each character, as a table that loses none of the 256. */
public final class CodePage {
  private static final int BYTES = 256;

  /** In a key, this comes before the UTF-8 of a character that the page lacks. */
  private static final byte FOREIGN = (byte) 0xFF;

  private final byte[][] characters = new byte[BYTES][];
  private final Map<Integer, Byte> bytes = new HashMap<>();

  /** Where two bytes decode alike, as EBCDIC's two line ends do, one of them gets a stand-in. */
  private CodePage(Charset charset) {
    for (int value = 0; value < BYTES; value++) {
      byte[] raw = {(byte) value};
      String decoded = new String(raw, charset);
      boolean returns = !decoded.equals("\uFFFD") && Arrays.equals(decoded.getBytes(charset), raw);
      String character = returns ? decoded : RawBytes.standIn(raw[0]);
      characters[value] = character.getBytes(UTF_8);
      bytes.put(character.codePointAt(0), raw[0]);
    }
  }

  /** Null for a charset with longer characters. */
  public static @Nullable CodePage of(Charset charset) {
    boolean single = charset.canEncode() && charset.newEncoder().maxBytesPerChar() == 1;
    return single ? new CodePage(charset) : null;
  }

  /** Appends a range of bytes to a column, in UTF-8. */
  void decode(byte[] data, int from, int to, int row, Texts out) {
    int at = out.reserve((long) Integer.BYTES * (to - from));
    for (int i = from; i < to; i++) {
      for (byte part : characters[data[i] & 0xFF]) {
        out.data()[at++] = part;
      }
    }
    out.finish(row, at);
  }

  /** Spells a value so that it sorts as the page's own bytes do. */
  public void key(Texts text, int row, Texts out) {
    String value = Utf8.decode(text, row);
    int at = out.reserve(2L * text.length(row));
    for (int i = 0; i < value.length(); i = value.offsetByCodePoints(i, 1)) {
      Byte own = bytes.get(value.codePointAt(i));
      out.data()[at++] = own == null ? FOREIGN : own;
      if (own == null) {
        byte[] foreign = Character.toString(value.codePointAt(i)).getBytes(UTF_8);
        System.arraycopy(foreign, 0, out.data(), at, foreign.length);
        at += foreign.length;
      }
    }
    out.finish(row, at);
  }
}

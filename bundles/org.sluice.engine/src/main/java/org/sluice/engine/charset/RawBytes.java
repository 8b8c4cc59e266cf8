package org.sluice.engine.charset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.util.Arrays;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/** Stand-ins for bytes that have no character: the last 256 code points, which no text uses. */
public final class RawBytes {
  private static final int FIRST = Character.MAX_CODE_POINT - 0xFF;

  /** What every stand-in starts with in UTF-8. */
  private static final byte[] START = Arrays.copyOf(Character.toString(FIRST).getBytes(UTF_8), 2);

  private RawBytes() {}

  public static boolean occurIn(Texts texts, int row) {
    return Bytes.findRun(texts.data(), texts.start(row), texts.end(row), START, 0, START.length)
        >= 0;
  }

  /** Decodes as far as the input or the room goes, with a stand-in for each byte that fails. */
  static void decode(CharsetDecoder decoder, ByteBuffer bytes, CharBuffer text, boolean last) {
    CoderResult result = decoder.decode(bytes, text, last);
    for (; result.isError(); result = decoder.decode(bytes, text, last)) {
      for (int i = 0; i < result.length(); i++) {
        text.put(standIn(bytes.get()));
      }
    }
  }

  static String standIn(byte raw) {
    return Character.toString(FIRST + (raw & 0xFF));
  }

  /**
   * Encodes text, with each stand-in as its byte.
   *
   * @throws BadValue if the charset lacks another character
   */
  public static byte[] encode(CharsetEncoder encoder, String text) {
    var chars = CharBuffer.wrap(text.toCharArray());
    var bytes = ByteBuffer.allocate((int) (encoder.maxBytesPerChar() * (text.length() + 1)));
    encoder.reset();
    while (encoder.encode(chars, bytes, true).isError()) {
      int point = text.codePointAt(chars.position());
      if (point < FIRST) {
        throw BadValue.unfit(
            Character.toString(point), "is not in the output's /CHARSET, " + encoder.charset());
      }
      bytes.put((byte) point);
      chars.position(chars.position() + Character.charCount(point));
    }
    encoder.flush(bytes);
    return Arrays.copyOf(bytes.array(), bytes.position());
  }
}

package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;

/** Decodes parts of fixed-length records, whose columns must be counted before that. */
final class Decoder {
  private final Charset charset;
  private final CharsetDecoder decoder;

  Decoder(Charset charset) {
    this.charset = charset;
    this.decoder = charset.newDecoder();
  }

  boolean isNeeded() {
    return !charset.equals(UTF_8);
  }

  /**
   * Appends a range of bytes to a column, in UTF-8.
   *
   * @throws BadValue if they are not in the charset
   */
  void put(byte[] data, int from, int to, int row, Texts out) {
    if (!isNeeded()) {
      out.put(row, data, from, to);
      return;
    }
    try {
      out.put(row, decoder.decode(ByteBuffer.wrap(data, from, to - from)).toString());
    } catch (CharacterCodingException _) {
      throw BadValue.undecodable(charset.name());
    }
  }
}

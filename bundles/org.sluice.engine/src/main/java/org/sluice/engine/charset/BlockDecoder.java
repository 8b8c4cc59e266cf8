package org.sluice.engine.charset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;

/** Decodes parts of fixed-length records, whose columns must be counted before that. */
public final class BlockDecoder {
  private final boolean utf8;
  private final CharsetDecoder decoder;
  private final @Nullable CodePage page;

  /** Exact means that the text will be encoded in this charset again, and must give these bytes. */
  public BlockDecoder(Charset charset, boolean exact) {
    this.utf8 = charset.equals(UTF_8);
    this.decoder = charset.newDecoder();
    this.page = exact ? CodePage.of(charset) : null;
  }

  /** Appends a range of bytes to a column, in UTF-8. */
  public void put(byte[] data, int from, int to, int row, Texts out) {
    if (utf8) {
      out.put(row, data, from, to);
    } else if (page != null) {
      page.decode(data, from, to, row, out);
    } else {
      var text = CharBuffer.allocate(2 * (to - from));
      RawBytes.decode(decoder.reset(), ByteBuffer.wrap(data, from, to - from), text, true);
      out.put(row, text.flip().toString());
    }
  }
}

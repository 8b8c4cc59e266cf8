package org.sluice.engine.source;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.charset.Transcoder;
import org.sluice.engine.plan.TextFormat;

/**
 * A source's bytes, uncompressed and without a byte-order mark.
 *
 * @param charset that of the mark, else the one that the script states
 * @param marked whether it had a mark
 */
public record OpenText(InputStream bytes, Charset charset, boolean marked) {

  private static final int LONGEST_MARK = 3;

  OpenText(InputStream bytes, Charset charset) {
    this(bytes, charset, false);
  }

  /** Opens a source. Records of a fixed length may start with any bytes, and have no mark. */
  public static OpenText of(ByteSource source, TextFormat format) throws IOException {
    InputStream bytes = source.opener().open();
    try {
      if (Sources.isGzip(source.name()) && source.size() != 0) {
        bytes = new GzipStream(bytes);
      }
      var declared = format.encoding();
      return format.recordLength() > 0 ? new OpenText(bytes, declared) : unmarked(bytes, declared);
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  /** The text in UTF-8. Text that is so already is not decoded, and so not checked. */
  public InputStream utf8() {
    return charset.equals(UTF_8) ? bytes : new Transcoder(bytes, charset);
  }

  /** Some spreadsheets on the Mac still end lines with a bare carriage return. */
  public static byte lineEndOf(byte[] data, int filled) {
    int first = Bytes.findEither(data, 0, filled, (byte) '\r', (byte) '\n');
    boolean bareReturn =
        first + 1 < filled
            && data[first] == '\r'
            && data[first + 1] != '\n'
            && data[first + 1] != '\r';
    boolean mostly =
        Bytes.count(data, 0, filled, (byte) '\r') > Bytes.count(data, 0, filled, (byte) '\n');
    return (byte) (bareReturn && mostly ? '\r' : '\n');
  }

  private static OpenText unmarked(InputStream bytes, Charset declared) throws IOException {
    var text = new PushbackInputStream(bytes, LONGEST_MARK);
    byte[] start = text.readNBytes(LONGEST_MARK);
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      byte[] mark = "\uFEFF".getBytes(charset);
      if (Arrays.equals(start, 0, Math.min(start.length, mark.length), mark, 0, mark.length)) {
        text.unread(start, mark.length, start.length - mark.length);
        return new OpenText(text, declared.name().startsWith("UTF-32") ? declared : charset, true);
      }
    }
    text.unread(start);
    return new OpenText(text, declared);
  }
}

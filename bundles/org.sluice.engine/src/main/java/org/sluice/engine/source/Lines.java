package org.sluice.engine.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;

/**
 * How the lines of a file are found among its bytes.
 *
 * @param charset the file's own
 * @param end the byte that ends a line, unless they have a length
 * @param length that of each record; 0 for lines that end
 */
public record Lines(String charset, byte end, int length) implements Serializable {
  /** The first bytes of a text, from which a reader too tells how its lines end. */
  public static final int FIRST_LOOK = 1 << 14;

  /**
   * Looks at a file's start. Returns null if it can only be read from there: it is compressed, or
   * no one byte ends each line and occurs nowhere else.
   *
   * @param byLineFeed whether its reader knows no other line end
   */
  public static @Nullable Lines of(ByteSource file, TextFormat format, boolean byLineFeed) {
    if (Sources.isGzip(file.name())) {
      return null;
    }
    if (format.recordLength() > 0) {
      return new Lines(format.charset(), (byte) 0, format.recordLength());
    }
    try {
      var text = OpenText.of(file, format);
      try (InputStream utf8 = text.utf8()) {
        byte[] head = Bytes.allocate(FIRST_LOOK);
        int filled = utf8.readNBytes(head, 0, FIRST_LOOK);
        return of(text.charset(), byLineFeed ? (byte) '\n' : OpenText.lineEndOf(head, filled));
      }
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    }
  }

  private static @Nullable Lines of(Charset charset, byte lineEnd) {
    if (charset.equals(UTF_8)) {
      return new Lines(charset.name(), lineEnd, 0);
    }
    if (!charset.canEncode() || charset.newEncoder().maxBytesPerChar() > 1) {
      return null;
    }
    int[] ends =
        IntStream.rangeClosed(Byte.MIN_VALUE, Byte.MAX_VALUE)
            .filter(
                value ->
                    new String(new byte[] {(byte) value}, charset)
                        .equals(Character.toString(lineEnd)))
            .toArray();
    return ends.length == 1 ? new Lines(charset.name(), (byte) ends[0], 0) : null;
  }
}

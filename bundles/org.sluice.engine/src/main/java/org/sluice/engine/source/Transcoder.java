package org.sluice.engine.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import org.sluice.engine.batch.Bytes;

/**
 * Text of any charset as UTF-8. A byte that the charset lacks becomes the noncharacter U+FFFF and a
 * character of that byte's value, so that its record can be named and rejected as it was read.
 */
public final class Transcoder extends InputStream {
  private static final char ESCAPE = '\uFFFF';
  private static final char ESCAPED_ZERO = 0x100;
  private static final byte[] ESCAPE_BYTES = String.valueOf(ESCAPE).getBytes(UTF_8);
  private static final int BUFFER = 1 << 15;

  private final InputStream source;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER);
  private final CharBuffer decoded = CharBuffer.allocate(4 * BUFFER);
  private ByteBuffer ready = ByteBuffer.allocate(0);
  private boolean ended;

  Transcoder(InputStream source, Charset charset) {
    this.source = source;
    this.decoder = charset.newDecoder();
  }

  /** Whether a range of transcoded text stands for bytes that could not be decoded. */
  public static boolean hasUndecodable(byte[] data, int from, int to) {
    return Bytes.findRun(data, from, to, ESCAPE_BYTES, 0, ESCAPE_BYTES.length) >= 0;
  }

  /** The bytes that transcoded text came from. */
  public static byte[] restore(String text, Charset charset) {
    var bytes = new ByteArrayOutputStream();
    int done = 0;
    for (int at = text.indexOf(ESCAPE);
        at >= 0 && at + 1 < text.length();
        at = text.indexOf(ESCAPE, done)) {
      bytes.writeBytes(text.substring(done, at).getBytes(charset));
      bytes.write(text.charAt(at + 1) - ESCAPED_ZERO);
      done = at + 2;
    }
    bytes.writeBytes(text.substring(done).getBytes(charset));
    return bytes.toByteArray();
  }

  @Override
  public int read() throws IOException {
    return fill() ? ready.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (!fill()) {
      return -1;
    }
    int count = Math.min(length, ready.remaining());
    ready.get(buffer, offset, count);
    return count;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private boolean fill() throws IOException {
    while (!ready.hasRemaining() && !ended) {
      int read = source.read(undecoded.array(), undecoded.position(), undecoded.remaining());
      ended = read < 0;
      undecoded.position(undecoded.position() + Math.max(read, 0)).flip();
      decode();
      undecoded.compact();
      ready = ByteBuffer.wrap(decoded.flip().toString().getBytes(UTF_8));
    }
    return ready.hasRemaining();
  }

  private void decode() {
    CoderResult result = decoder.decode(undecoded, decoded.clear(), ended);
    for (; result.isError(); result = decoder.decode(undecoded, decoded, ended)) {
      for (int i = 0; i < result.length(); i++) {
        decoded.put(ESCAPE).put((char) (ESCAPED_ZERO + (undecoded.get() & 0xFF)));
      }
    }
  }
}

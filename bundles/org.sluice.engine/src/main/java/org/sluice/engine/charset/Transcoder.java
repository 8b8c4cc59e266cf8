package org.sluice.engine.charset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** A stream of any charset, as UTF-8. */
public final class Transcoder extends InputStream {
  private static final int BUFFER = 1 << 15;

  private final InputStream source;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER);
  private final CharBuffer decoded = CharBuffer.allocate(4 * BUFFER);
  private ByteBuffer ready = ByteBuffer.allocate(0);
  private boolean ended;

  public Transcoder(InputStream source, Charset charset) {
    this.source = source;
    this.decoder = charset.newDecoder();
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
      RawBytes.decode(decoder, undecoded, decoded.clear(), ended);
      undecoded.compact();
      ready = ByteBuffer.wrap(decoded.flip().toString().getBytes(UTF_8));
    }
    return ready.hasRemaining();
  }
}

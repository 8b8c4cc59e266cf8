package org.sluice.stores.xml;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;

/**
 * A parser's input, which fails once a single token has taken too much of it. Woodstox bounds texts
 * and attributes, but neither names nor processing instructions.
 */
public final class BoundedTokens extends FilterInputStream {
  private final long most;
  private @Nullable XMLStreamReader2 parser;
  private long token;
  private long taken;

  /** What the parser's failure has as its cause. */
  static final class TooLong extends IOException {
    private static final long serialVersionUID = 1;
  }

  /** A text that fits in a record may take twice its bytes in UTF-16. */
  public BoundedTokens(InputStream bytes, Limits limits) {
    super(bytes);
    this.most = 2L * limits.recordBytes() + Parsers.BUFFER;
  }

  /** Names the parser that reads this, and returns it. */
  public XMLStreamReader2 feeds(XMLStreamReader reader) {
    parser = (XMLStreamReader2) reader;
    return parser;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    long present = parser == null ? 0 : parser.getLocationInfo().getStartingCharOffset();
    if (present != token) {
      token = present;
      taken = 0;
    } else if (taken > most) {
      throw new TooLong();
    }
    int read = super.read(buffer, offset, length);
    taken += read;
    return read;
  }
}

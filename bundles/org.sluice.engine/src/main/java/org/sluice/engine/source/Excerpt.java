package org.sluice.engine.source;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.work.Succession;

/**
 * One reading of a {@link Stretch}. Its bytes go on to the file's end, as its last record may; its
 * lines are counted on the way, so that a reader can tell which records are the next stretch's.
 */
public final class Excerpt {
  private final Stretch stretch;
  private final Findings findings;
  private long lineEnds;
  private boolean passed;

  /** The name is the same for all the stretches of a file, and that of no other. */
  public Excerpt(Stretch stretch, Succession succession, String name) {
    this.stretch = stretch;
    this.findings = new Findings(succession, name);
  }

  public Stretch stretch() {
    return stretch;
  }

  public Findings findings() {
    return findings;
  }

  /** The number of the first line that is read. */
  public long firstLine() {
    return stretch.linesBefore() + stretch.lead() + 1;
  }

  /** The first line of the next stretch; until its start has been read, one past all those read. */
  public long endLine() {
    int length = stretch.lines().length();
    if (stretch.isLast()) {
      return Long.MAX_VALUE;
    }
    return stretch.linesBefore()
        + 1
        + (length > 0
            ? (stretch.end() - stretch.start()) / length
            : lineEnds + (stretch.isFirst() ? 1 : 0));
  }

  /** Notes that a record of a later stretch has been met. */
  public void pass() {
    passed = true;
  }

  public boolean isPassed() {
    return passed;
  }

  OpenText open(ByteSource file, TextFormat format) throws IOException {
    if (stretch.isFirst()) {
      return OpenText.of(
          new ByteSource(file.name(), file.size(), () -> new Counting(file.opener().open(), 0)),
          format);
    }
    InputStream bytes = file.opener().open();
    try {
      return new OpenText(atFirstLine(bytes), Charset.forName(stretch.lines().charset()));
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  private InputStream atFirstLine(InputStream bytes) throws IOException {
    int length = stretch.lines().length();
    if (length > 0) {
      bytes.skipNBytes(stretch.start() + stretch.lead() * length);
      return bytes;
    }
    // The byte before tells whether a line starts with the range.
    bytes.skipNBytes(stretch.start() - 1);
    var text = new BufferedInputStream(new Counting(bytes, stretch.start() - 1));
    for (long ends = 0; ends <= stretch.lead(); ) {
      int next = text.read();
      if (next < 0) {
        break;
      }
      ends += (byte) next == stretch.lines().end() ? 1 : 0;
    }
    return text;
  }

  /** Counts the line ends that a line of the stretch follows. */
  private final class Counting extends InputStream {
    private final InputStream bytes;
    private byte[] copy = Bytes.allocate(0);
    private long position;

    Counting(InputStream bytes, long position) {
      this.bytes = bytes;
      this.position = position;
    }

    @Override
    public int read() throws IOException {
      var one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = bytes.read(buffer, offset, length);
      int own = Math.clamp(stretch.end() - 1 - position, 0, Math.max(read, 0));
      position += own;
      if (buffer.length - offset - own >= Bytes.SLACK) {
        lineEnds += Bytes.count(buffer, offset, offset + own, stretch.lines().end());
      } else {
        copy = Bytes.grow(copy, own);
        System.arraycopy(buffer, offset, copy, 0, own);
        lineEnds += Bytes.count(copy, 0, own, stretch.lines().end());
      }
      return read;
    }

    @Override
    public void close() throws IOException {
      bytes.close();
    }
  }
}

package org.sluice.engine.read;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.source.Lines;
import org.sluice.engine.source.OpenText;

/** Cuts one file's text into chunks. It knows line ends, but does not follow frames. */
final class Chunker implements Closeable {

  /** How far back from a chunk's end a quote is looked for. */
  private static final int QUOTE_REACH = 256;

  private static final int LONG_HEAD = 4 << 20;

  private final String name;

  private final InputStream source;
  private final Limits limits;
  private final int recordLength;
  private InputStream text;
  private byte lineEnd = '\n';
  private byte[] rest = Bytes.allocate(0);
  private int restLength;
  private ByteArrayInputStream peeked = new ByteArrayInputStream(rest, 0, 0);
  private boolean ended;
  private long nextLine = 1;
  private int wantedBytes;

  Chunker(String name, InputStream text, int recordLength, Limits limits) {
    this.name = name;
    this.source = text;
    this.text = text;
    this.recordLength = recordLength;
    this.limits = limits;
    this.wantedBytes = limits.batchBytes();
  }

  /** Takes the text for the rest of a file whose start has been looked at. */
  void resume(byte knownLineEnd, long line) {
    lineEnd = knownLineEnd;
    nextLine = line;
  }

  byte lineEnd() {
    return lineEnd;
  }

  /** Reads the lines that are needed and, unless they are long, some more, to be read again. */
  Chunk peek(int needed, int lines) throws IOException {
    var head = new Chunk();
    int filled = fill(head, 0, Lines.FIRST_LOOK);
    lineEnd = OpenText.lineEndOf(head.data, filled);
    int found = Bytes.count(head.data, 0, filled, lineEnd);
    while (!ended
        && found < (filled < Math.min(LONG_HEAD, limits.recordBytes()) ? lines : needed)) {
      if (filled > limits.recordBytes()) {
        throw limits.tooLong(
            name + ":" + (found + 1),
            found == 0 ? "" : ", with the lines above /HEADER; /INSKIP can drop them");
      }
      filled = fill(head, filled, Math.min(2 * filled, limits.recordBytes() + 1));
      found = Bytes.count(head.data, 0, filled, lineEnd);
    }
    filled = endLastLine(head, filled);
    head.end = afterLines(head.data, filled, lines);

    peeked = new ByteArrayInputStream(head.data, 0, filled);
    text = new SequenceInputStream(peeked, ended ? InputStream.nullInputStream() : text);
    ended = false;
    return head;
  }

  /** Drops the start of what {@link #peek} returned. */
  void drop(int bytes, int lines) throws IOException {
    peeked.skipNBytes(bytes);
    nextLine += lines;
  }

  /** Fills the chunk; the file's last one may be empty. */
  void next(Chunk chunk) throws IOException {
    chunk.data = Bytes.grow(chunk.data, restLength);
    System.arraycopy(rest, 0, chunk.data, 0, restLength);
    int filled = recordLength > 0 ? cutRecords(chunk) : cutLines(chunk);
    keepRest(chunk, chunk.end, filled);
    chunk.start = 0;
    chunk.firstLine = nextLine;
    chunk.last = ended && restLength == 0;
    nextLine += chunk.lines;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }

  private int cutRecords(Chunk chunk) throws IOException {
    if (recordLength > limits.recordBytes()) {
      throw limits.tooLong(name + ":1", "");
    }
    int records = Math.clamp(wantedBytes / recordLength, 1, limits.batchRows());
    chunk.end = fill(chunk, 0, records * recordLength);
    chunk.lines = Math.ceilDiv(chunk.end, recordLength);
    return chunk.end;
  }

  private int cutLines(Chunk chunk) throws IOException {
    int filled = fill(chunk, restLength, wantedBytes);
    int firstEnd = Bytes.find(chunk.data, 0, filled, lineEnd);
    while (firstEnd == filled && !ended && filled <= limits.recordBytes()) {
      filled = fill(chunk, filled, filled + wantedBytes);
      firstEnd = Bytes.find(chunk.data, firstEnd, filled, lineEnd);
    }
    if (firstEnd > limits.recordBytes()) {
      throw limits.tooLong(name + ":" + nextLine, "");
    }
    filled = endLastLine(chunk, filled);
    int lines = Bytes.count(chunk.data, firstEnd, filled, lineEnd);
    chunk.lines = Math.min(lines, limits.batchRows());
    chunk.end =
        lines > chunk.lines
            ? afterLines(chunk.data, filled, chunk.lines)
            : afterLastLine(chunk.data, filled);
    if (!ended) {
      avoidOpenQuote(chunk);
    }
    // Aim a little under the row limit, as a cut at the limit must look for each line end.
    long fitting = chunk.end * 7L * limits.batchRows() / (8L * Math.max(1, chunk.lines));
    wantedBytes = Math.clamp(fitting, 1, limits.batchBytes());
    return filled;
  }

  /**
   * Ends the chunk before a line whose quote seems to be open at its end. That is only a guess,
   * which mostly spares {@link Seams} a second split.
   */
  private void avoidOpenQuote(Chunk chunk) {
    int quote = chunk.end - 1;
    int limit = Math.max(0, chunk.end - QUOTE_REACH);
    while (quote > limit && chunk.data[quote] != '"') {
      quote--;
    }
    if (quote > limit && Character.isLetterOrDigit(chunk.data[quote + 1] & 0xFF)) {
      int end = afterLastLine(chunk.data, quote);
      if (end > 0) {
        chunk.lines -= Bytes.count(chunk.data, end, chunk.end, lineEnd);
        chunk.end = end;
      }
    }
  }

  private int fill(Chunk chunk, int filled, int wanted) throws IOException {
    if (ended || filled >= wanted) {
      return filled;
    }
    chunk.data = Bytes.grow(chunk.data, wanted + 1L);
    int read = text.readNBytes(chunk.data, filled, wanted - filled);
    ended = filled + read < wanted;
    return filled + read;
  }

  private int endLastLine(Chunk chunk, int filled) {
    if (!ended || filled == 0 || chunk.data[filled - 1] == lineEnd) {
      return filled;
    }
    chunk.data[filled] = lineEnd;
    return filled + 1;
  }

  private void keepRest(Chunk chunk, int from, int filled) {
    restLength = filled - from;
    rest = Bytes.grow(rest, restLength);
    System.arraycopy(chunk.data, from, rest, 0, restLength);
  }

  private int afterLines(byte[] data, int filled, int lines) {
    int end = 0;
    for (int line = 0; line < lines; line++) {
      int found = Bytes.find(data, end, filled, lineEnd);
      if (found == filled) {
        break;
      }
      end = found + 1;
    }
    return end;
  }

  private int afterLastLine(byte[] data, int filled) {
    int end = filled;
    while (end > 0 && data[end - 1] != lineEnd) {
      end--;
    }
    return end;
  }
}

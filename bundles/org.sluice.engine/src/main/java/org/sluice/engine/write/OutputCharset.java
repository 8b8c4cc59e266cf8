package org.sluice.engine.write;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.charset.RawBytes;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;

/** Turns an output's UTF-8 text into the bytes of its charset and record length. */
public final class OutputCharset {
  private final Charset charset;
  private final byte[] mark;
  private final int recordLength;

  public OutputCharset(TextFormat format) {
    var named = format.encoding();
    // These encoders would start each record with a byte-order mark, which the file has once.
    this.charset =
        switch (named.name()) {
          case "UTF-16" -> UTF_16BE;
          case "x-UTF-16LE-BOM" -> UTF_16LE;
          default -> named;
        };
    this.mark = charset.equals(named) ? new byte[0] : "\uFEFF".getBytes(charset);
    this.recordLength = format.recordLength();
  }

  /** What a new file starts with. */
  public byte[] mark() {
    return mark.clone();
  }

  /** The bytes of text that is no record of the target, such as its header. */
  public byte[] encode(String text, String target) {
    try {
      return RawBytes.encode(charset.newEncoder(), text);
    } catch (BadValue bad) {
      throw new JobFailure(target + ": " + bad.describe(false));
    }
  }

  Node<Texts> encoded(Frame frame, Subject subject, Node<Texts> node) {
    if (charset.equals(UTF_8) && recordLength == 0) {
      return node;
    }
    Texts lines = node.values();
    CharsetEncoder encoder = charset.newEncoder();
    byte[] blank = " ".getBytes(charset);
    RowRule<Texts> rule =
        (row, out) -> {
          byte[] bytes =
              charset.equals(UTF_8)
                  ? lines.bytes(row)
                  : RawBytes.encode(encoder, Utf8.decode(lines, row));
          put(bytes, blank, row, out);
        };
    return frame.map(new Texts(), subject, List.of(node), rule);
  }

  private void put(byte[] bytes, byte[] blank, int row, Texts out) {
    int length = bytes.length;
    if (recordLength > 0 && length > recordLength) {
      throw BadValue.because(
          "the record has " + length + " bytes, more than /LENGTH=" + recordLength);
    }
    int at = out.reserve(Math.max(length, recordLength));
    System.arraycopy(bytes, 0, out.data(), at, length);
    for (int i = length; i < recordLength; i++) {
      out.data()[at + i] = blank[(i - length) % blank.length];
    }
    out.finish(row, at + Math.max(length, recordLength));
  }
}

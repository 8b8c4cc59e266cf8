package org.sluice.design.set;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.Ranges;

/**
 * Passes on the lines of a set, and stops at a value that would be read back as something else.
 * Tabs and line breaks do not come this far, as the job refuses them in any unframed field.
 */
final class SetGuard extends OutputStream {
  private final OutputStream out;
  private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
  private boolean atTop = true;
  private volatile @Nullable Misread misread;

  /** A value, and its column from 0. */
  record Misread(int column, String value, String reason) {}

  SetGuard(OutputStream out) {
    this.out = out;
  }

  Optional<Misread> misread() {
    return Optional.ofNullable(misread);
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] data, int from, int length) throws IOException {
    int end = from + length;
    while (end > from && data[end - 1] != '\n') {
      end--;
    }
    if (end > from) {
      unfinished.write(data, from, end - from);
      check(unfinished.toByteArray());
      unfinished.writeTo(out);
      unfinished.reset();
    }
    unfinished.write(data, end, from + length - end);
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  private void check(byte[] lines) {
    int column = 0;
    int start = 0;
    for (int at = 0; at < lines.length; at++) {
      if (lines[at] == '\t' || lines[at] == '\n') {
        check(lines, start, at > start && lines[at - 1] == '\r' ? at - 1 : at, column);
        column = lines[at] == '\t' ? column + 1 : 0;
        start = at + 1;
      }
    }
  }

  private void check(byte[] lines, int from, int to, int column) {
    boolean comment = atTop && lines[from] == '#';
    atTop = false;
    if (comment || Ranges.hasBrackets(lines, from, to)) {
      String value = new String(lines, from, to - from, UTF_8);
      if (comment || isRange(value)) {
        String reason =
            "a set would read "
                + BadValue.quote(value)
                + (comment ? ", at its top, as a comment" : " as a range");
        misread = new Misread(column, value, reason);
        throw new JobFailure(reason);
      }
    }
  }

  private static boolean isRange(String value) {
    try {
      return Ranges.parse(value, ValueType.TEXT) != null;
    } catch (BadValue _) {
      // One that holds no value.
      return true;
    }
  }
}

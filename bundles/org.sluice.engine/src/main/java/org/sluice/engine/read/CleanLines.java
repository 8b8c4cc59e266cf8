package org.sluice.engine.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Frames;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.delimited.CellScanner;
import org.sluice.engine.delimited.CsvShape;
import org.sluice.engine.plan.Source;

/** Rewrites the lines of a CSV file with the declared separator and order of columns. */
final class CleanLines {
  private final int[] order;
  private final byte[] separator;
  private final String frame;

  private CleanLines(int[] order, String separator, String frame) {
    this.order = order;
    this.separator = separator.getBytes(UTF_8);
    this.frame = frame;
  }

  /** Null for a file whose lines are clean as they are. */
  static @Nullable CleanLines whereNeeded(CsvShape csv, List<Source.Delimited> fields) {
    int[] order = csv.cleanOrder(fields);
    String separator = cleanSeparator(fields);
    boolean clean =
        separator.equals(csv.dialect().separator())
            && !csv.dialect().spaced()
            && Arrays.equals(order, IntStream.range(0, order.length).toArray());
    return clean ? null : new CleanLines(order, separator, csv.dialect().frames().getLast());
  }

  static String cleanSeparator(List<Source.Delimited> fields) {
    return fields.isEmpty() ? "," : fields.getFirst().separator();
  }

  /** Puts the scanned record's clean line behind the chunk's text. */
  void rebuild(CellScanner scanner, Chunk chunk, Texts lines, int row) {
    int start = chunk.takeSpare(2 * lines.length(row) + order.length * (separator.length + 2));
    int at = start;
    for (int position = 0; position < order.length; position++) {
      if (position > 0) {
        System.arraycopy(separator, 0, chunk.data, at, separator.length);
        at += separator.length;
      }
      if (order[position] >= 0) {
        at = copyCell(scanner, order[position], chunk.data, at);
      }
    }
    lines.set(row, start, at);
  }

  private int copyCell(CellScanner scanner, int cell, byte[] data, int at) {
    int from = scanner.start(cell);
    int to = scanner.end(cell);
    boolean needsFrame =
        !scanner.isFramed(cell)
            && !frame.isEmpty()
            && Bytes.findRun(data, from, to, separator, 0, separator.length) >= 0;
    if (needsFrame) {
      return Frames.copyFramed(data, from, to, (byte) frame.charAt(0), data, at);
    }
    System.arraycopy(data, from, data, at, to - from);
    return at + to - from;
  }
}

package org.sluice.stores.sql.write;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.store.ValueKind;

/** Loads a table through {@code COPY}, in its text format. */
final class CopyLoader implements Loader {

  private static final byte[] NULL = Bytes.padded("\\N");
  private static final byte[] HEX = Bytes.padded("\\\\x");

  private final OutputStream out;

  CopyLoader(OutputStream out) {
    this.out = out;
  }

  /** The rule that makes a row's line, from cells that are escaped. */
  static RowRule<Texts> encoder(Cell[] cells) {
    Texts[] columns = Stream.of(cells).map(cell -> cell.node().values()).toArray(Texts[]::new);
    var binary = new boolean[cells.length];
    for (int i = 0; i < cells.length; i++) {
      binary[i] = cells[i].storage() == ValueKind.BINARY;
    }
    return (row, out) -> encode(columns, binary, row, out);
  }

  /** Puts a text with a backslash for each byte that the format would take for its own. */
  static void escape(byte[] text, int start, int end, Texts out, int row) {
    int at = out.reserve(2L * (end - start));
    byte[] escaped = out.data();
    for (int i = start; i < end; i++) {
      int special = "\\\t\n\r".indexOf(text[i]);
      if (special >= 0) {
        escaped[at++] = '\\';
      }
      escaped[at++] = special < 0 ? text[i] : (byte) "\\tnr".charAt(special);
    }
    out.finish(row, at);
  }

  @Override
  public void add(byte[] data, int start, int end) throws SQLException {
    try {
      out.write(data, start, end - start);
    } catch (IOException e) {
      throw cause(e);
    }
  }

  @Override
  public long finish() throws SQLException {
    try {
      out.close();
      return 0;
    } catch (IOException e) {
      throw cause(e);
    }
  }

  private static SQLException cause(IOException failure) {
    return failure.getCause() instanceof SQLException cause
        ? cause
        : new SQLException(failure.getMessage(), failure);
  }

  private static int append(byte[] padded, byte[] line, int at) {
    return Bytes.copy(padded, 0, padded.length - Bytes.SLACK, line, at);
  }

  private static void encode(Texts[] columns, boolean[] binary, int row, Texts out) {
    long room = (HEX.length - Bytes.SLACK + 1L) * columns.length;
    for (Texts column : columns) {
      room += column.length(row);
    }
    int at = out.reserve(room);
    byte[] line = out.data();
    for (int i = 0; i < columns.length; i++) {
      if (columns[i].isNull(row)) {
        at = append(NULL, line, at);
      } else {
        at = columns[i].copyTo(row, line, binary[i] ? append(HEX, line, at) : at);
      }
      line[at++] = '\t';
    }
    line[at - 1] = '\n';
    out.finish(row, at);
  }
}

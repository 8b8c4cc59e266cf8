package org.sluice.stores.sql.write;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ValueKind;

/** Loads a table through {@code COPY}, in its text format. */
final class CopyLoader implements Loader {
  private static final long BACKSLASHES = Bytes.repeated((byte) '\\');
  private static final long LOW_NIBBLES = Bytes.repeated((byte) 0x0F);
  private static final byte[] NULL = Bytes.padded("\\N");
  private static final byte[] HEX = Bytes.padded("\\\\x");

  private final OutputStream out;

  CopyLoader(OutputStream out) {
    this.out = out;
  }

  /** Makes a row's line. */
  static void encode(Cell[] cells, int row, Texts out) {
    long room = 0;
    for (Cell cell : cells) {
      room += 2L * cell.node().values().length(row) + HEX.length - Bytes.SLACK + 1;
    }
    int at = out.reserve(room);
    byte[] line = out.data();
    for (Cell cell : cells) {
      Texts values = cell.node().values();
      if (values.isNull(row)) {
        at = append(NULL, line, at);
      } else {
        at = cell.kind(row) == ValueKind.BINARY ? append(HEX, line, at) : at;
        at =
            mayNeedEscapes(values, row)
                ? escape(values, row, line, at)
                : values.copyTo(row, line, at);
      }
      line[at++] = '\t';
    }
    line[at - 1] = '\n';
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

  /** Whether a value holds a backslash or a byte below 16, as tabs and line ends are. */
  private static boolean mayNeedEscapes(Texts values, int row) {
    int end = values.end(row);
    for (int at = values.start(row); at < end; at += Long.BYTES) {
      long word = Bytes.word(values.data(), at);
      long found =
          Bytes.matches(word, BACKSLASHES) | Bytes.matches(word | LOW_NIBBLES, LOW_NIBBLES);
      if (found != 0) {
        return at + Bytes.first(found) < end;
      }
    }
    return false;
  }

  private static int escape(Texts values, int row, byte[] line, int start) {
    int at = start;
    for (int i = values.start(row); i < values.end(row); i++) {
      byte next = values.data()[i];
      int special = "\\\t\n\r".indexOf(next);
      if (special >= 0) {
        line[at++] = '\\';
      }
      line[at++] = special < 0 ? next : (byte) "\\tnr".charAt(special);
    }
    return at;
  }
}

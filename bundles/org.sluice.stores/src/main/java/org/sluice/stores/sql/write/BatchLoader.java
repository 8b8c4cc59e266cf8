package org.sluice.stores.sql.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;

/**
 * Runs a statement for each record, in batches. In a record, each value is the ordinal of its kind
 * in one byte, its length in four or -1 for NULL, and its text.
 */
final class BatchLoader implements Loader {
  private static final ValueKind[] KINDS = ValueKind.values();
  private static final int HEAD = 1 + Integer.BYTES;
  private static final int BATCH_ROWS = 2000;
  private static final int BATCH_BYTES = 1 << 19;

  /** More than a protocol adds to a value, and to a statement. */
  private static final int VALUE_OVERHEAD = 16;

  private static final int STATEMENT_OVERHEAD = 1024;

  private final Dialect dialect;
  private final PreparedStatement statement;
  private int rows;
  private int bytes;
  private long matched;

  BatchLoader(Dialect dialect, String sql) throws SQLException {
    this.dialect = dialect;
    statement = dialect.link().prepare(sql);
  }

  /** Makes a row's record, if a statement of so many bytes can carry it. */
  static void encode(Cell[] cells, long mostBytes, int row, Texts out) {
    long room = 0;
    for (Cell cell : cells) {
      room += HEAD + cell.node().values().length(row);
    }
    if (room + (long) VALUE_OVERHEAD * cells.length + STATEMENT_OVERHEAD > mostBytes) {
      requireFits(cells, mostBytes, row);
    }
    int at = out.reserve(room);
    for (Cell cell : cells) {
      Texts values = cell.node().values();
      long length = values.isNull(row) ? -1 : values.length(row);
      Bytes.putWord(out.data(), at, (length << Byte.SIZE) | cell.kind(row).tag());
      at = values.copyTo(row, out.data(), at + HEAD);
    }
    out.finish(row, at);
  }

  @Override
  public void add(byte[] data, int start, int end) throws SQLException {
    // A record that only just fits in a packet must travel alone.
    if (end - start >= BATCH_BYTES / 2) {
      flush();
    }
    int at = start;
    for (int parameter = 1; at < end; parameter++) {
      ValueKind kind = KINDS[data[at]];
      int length = (int) (Bytes.word(data, at) >> Byte.SIZE);
      at += HEAD;
      if (length < 0) {
        statement.setNull(parameter, dialect.nullType(kind));
      } else {
        bind(parameter, dialect.parameter(kind, new String(data, at, length, UTF_8)));
        at += length;
      }
    }
    statement.addBatch();
    bytes += end - start;
    if (++rows == BATCH_ROWS || bytes >= BATCH_BYTES) {
      flush();
    }
  }

  @Override
  public long finish() throws SQLException {
    try (statement) {
      flush();
      return matched;
    }
  }

  /** Binary values are in hex here, and travel as bytes. */
  private static void requireFits(Cell[] cells, long mostBytes, int row) {
    long bytes = STATEMENT_OVERHEAD;
    for (Cell cell : cells) {
      int length = cell.node().values().length(row);
      bytes += VALUE_OVERHEAD + (cell.kind(row) == ValueKind.BINARY ? length / 2 : length);
    }
    if (bytes > mostBytes) {
      throw BadValue.because(
          "the record is past the server's max_allowed_packet of " + (mostBytes >> 10) + " KiB");
    }
  }

  /** A driver takes a while to find out what {@code setObject} was given. */
  private void bind(int parameter, Object value) throws SQLException {
    if (value instanceof String text) {
      statement.setString(parameter, text);
    } else if (value instanceof Long number) {
      statement.setLong(parameter, number);
    } else {
      statement.setObject(parameter, value);
    }
  }

  private void flush() throws SQLException {
    for (int count : rows == 0 ? new int[0] : statement.executeBatch()) {
      matched += count == Statement.SUCCESS_NO_INFO ? 1 : count;
    }
    rows = 0;
    bytes = 0;
  }
}

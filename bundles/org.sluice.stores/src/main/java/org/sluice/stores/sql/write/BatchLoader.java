package org.sluice.stores.sql.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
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

  private final Dialect dialect;
  private final PreparedStatement statement;
  private int rows;
  private int bytes;
  private long matched;

  BatchLoader(Dialect dialect, String sql) throws SQLException {
    this.dialect = dialect;
    statement = dialect.link().prepare(sql);
  }

  /** Makes a row's record. */
  static void encode(Cell[] cells, int row, Texts out) {
    long room = 0;
    for (Cell cell : cells) {
      room += HEAD + cell.node().values().length(row);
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

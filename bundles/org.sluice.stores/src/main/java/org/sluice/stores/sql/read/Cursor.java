package org.sluice.stores.sql.read;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.store.ColumnType;
import org.sluice.stores.sql.dialect.Dialect;

/** A result that streams from its server. One thread at a time reads it. */
public final class Cursor {
  /** Nothing is known of the rows' size before the first have come. */
  private static final int FIRST_FETCH = 8;

  private static final int LARGEST_FETCH = 10_000;
  private static final int FETCH_BYTES = 1 << 20;

  /** What a value takes beside its own bytes, and what one without a length counts as. */
  private static final int VALUE_OVERHEAD = 16;

  private final Dialect dialect;
  private final PreparedStatement statement;
  private final ResultSet result;
  private final int[] positions;
  private final ColumnType[] types;
  private long rows;
  private long nextEstimate = 1;
  private long recentBytes;
  private long recentRows;

  /** Runs a statement, to read the columns at some positions of its result. */
  public Cursor(Dialect dialect, PreparedStatement statement, int[] positions, ColumnType[] types)
      throws SQLException {
    this.dialect = dialect;
    this.statement = statement;
    this.positions = positions;
    this.types = types;
    statement.setFetchSize(FIRST_FETCH);
    result = statement.executeQuery();
  }

  /** Appends the next row's values and returns their size, or returns -1 and closes the result. */
  public long next(List<@Nullable Object> values) throws SQLException {
    if (!result.next()) {
      statement.close();
      return -1;
    }
    long bytes = 0;
    for (int i = 0; i < positions.length; i++) {
      Object value = dialect.fetch(result, positions[i], types[i]);
      values.add(value);
      bytes +=
          value instanceof byte[] data
              ? data.length
              : value instanceof String text ? text.length() : VALUE_OVERHEAD;
    }
    count(bytes);
    return bytes;
  }

  /** Gives up the rest of the rows, and leaves the connection fit for another statement. */
  void abandon() {
    try {
      statement.close();
    } catch (SQLException _) {
      // Its next statement will report a connection that is lost.
    }
  }

  /** Has the driver hold about as many bytes at a time, whatever the rows' size. */
  private void count(long bytes) throws SQLException {
    recentBytes += bytes + (positions.length + 1L) * VALUE_OVERHEAD;
    recentRows++;
    if (++rows == nextEstimate) {
      int fetch =
          Math.clamp(
              Math.min(FETCH_BYTES * recentRows / recentBytes, FIRST_FETCH * rows),
              1,
              LARGEST_FETCH);
      result.setFetchSize(fetch);
      nextEstimate += Math.min(fetch, rows);
      recentBytes = 0;
      recentRows = 0;
    }
  }
}

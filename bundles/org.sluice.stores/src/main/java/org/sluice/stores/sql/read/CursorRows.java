package org.sluice.stores.sql.read;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows as a driver's objects. */
final class CursorRows implements Portion {
  private final Cursor cursor;
  private final List<@Nullable Object> values = new ArrayList<>();
  private int next;

  CursorRows(Cursor cursor) {
    this.cursor = cursor;
  }

  @Override
  public void clear() {
    values.clear();
    next = 0;
  }

  @Override
  public long fetch() throws SQLException {
    return cursor.next(values);
  }

  @Override
  public void putNext(CellDecoder decoder, int row) {
    Object value = values.get(next++);
    if (value != null) {
      decoder.put(value, row);
    }
  }
}

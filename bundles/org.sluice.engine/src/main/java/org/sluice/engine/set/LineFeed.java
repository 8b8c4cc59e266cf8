package org.sluice.engine.set;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.lookup.EntryFeed;
import org.sluice.engine.lookup.EntryLayout;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.random.Ranges;

/** Checks the lines of a set, and cuts each into its key and the columns after that. */
final class LineFeed implements EntryFeed {
  static final byte TAB = '\t';

  private final SetLines source;
  private final SetUse use;
  private final Needs needs;
  private final EntryLayout layout;
  private final @Nullable Ranks ranks;
  private final Texts lines = new Texts();
  private final Texts[] cells;
  private final Rows rows = new Rows();
  private int columns;
  private boolean hasBrackets;

  /**
   * What the fields that use a set ask of its lines.
   *
   * @param columns at least so many
   * @param by names the field that asks for the most, as in "ROW[3] at job.scl:4:9"
   */
  record Needs(int columns, String by) {}

  LineFeed(SetLines source, SetUse use, Needs needs) {
    this.source = source;
    this.use = use;
    this.needs = needs;
    ranks = use.searched() == null ? null : new Ranks(use.searched());
    layout = new EntryLayout(use.keys() > 0, ranks != null, List.of(EntryLayout.Order.NONE));
    cells = layout.newColumns();
  }

  /** Whether any value so far may be a range. */
  boolean hasBrackets() {
    return hasBrackets;
  }

  @Override
  public EntryLayout layout() {
    return layout;
  }

  @Override
  public boolean next() {
    int count = source.next(lines);
    rows.all(count);
    for (int cell = 0; cell < cells.length; cell++) {
      cells[cell].reset(count);
      if (ranks == null || cell != EntryLayout.RANK) {
        cells[cell].view(lines.data());
      }
    }
    for (int row = 0; row < count; row++) {
      checkColumns(row);
      try {
        cut(row);
      } catch (BadValue bad) {
        // The set may hold personal values, and the line says enough.
        throw new JobFailure(source.place(row) + ": " + bad.describe(true));
      }
    }
    return count > 0;
  }

  @Override
  public Rows rows() {
    return rows;
  }

  @Override
  public Texts[] cells() {
    return cells;
  }

  @Override
  public void close() {
    source.close();
  }

  /** Where the column that starts here ends. */
  static int columnEnd(Texts text, int row, int start) {
    return Bytes.find(text.data(), start, text.end(row), TAB);
  }

  /** Where a column starts that has so many before it. */
  static int columnStart(Texts text, int row, int before) {
    int at = text.start(row);
    for (int i = 0; i < before; i++) {
      at = columnEnd(text, row, at) + 1;
    }
    return at;
  }

  private void checkColumns(int row) {
    int found = 1 + Bytes.count(lines.data(), lines.start(row), lines.end(row), TAB);
    if (found == columns) {
      return;
    }
    String has = source.place(row) + ": has " + found + (found == 1 ? " column" : " columns");
    if (columns > 0) {
      throw new JobFailure(has + ", but the set's first entry has " + columns);
    }
    if (found < needs.columns()) {
      String advice = found == 1 ? "; columns are parted by tabs" : "";
      throw new JobFailure(has + ", but " + needs.by() + " needs " + needs.columns() + advice);
    }
    columns = found;
  }

  private void cut(int row) {
    int start = lines.start(row);
    int at = columnStart(lines, row, use.exactKeys());
    cells[EntryLayout.KEY].set(row, start, Math.max(start, at - 1));
    if (ranks != null) {
      int end = columnEnd(lines, row, at);
      cells[EntryLayout.RANKED_TEXT].set(row, at, end);
      ranks.put(cells[EntryLayout.RANKED_TEXT], row, cells[EntryLayout.RANK]);
      if (cells[EntryLayout.RANK].isNull(row)) {
        throw BadValue.because("column " + use.keys() + " is empty, so SEARCH cannot compare it");
      }
      at = end + 1;
    }
    cells[layout.firstValue()].set(row, at, lines.end(row));
    checkRanges(row, at);
  }

  /** The compiler has checked those of an inline set. */
  private void checkRanges(int row, int from) {
    byte[] data = lines.data();
    for (int at = from; at < lines.end(row); ) {
      int end = columnEnd(lines, row, at);
      if (Ranges.hasBrackets(data, at, end)) {
        hasBrackets = true;
        if (use.source() instanceof SetSource.File) {
          Ranges.parse(new String(data, at, end - at, UTF_8), ValueType.TEXT);
        }
      }
      at = end + 1;
    }
  }
}

package org.sluice.engine.read;

import java.util.List;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.delimited.CellScanner;
import org.sluice.engine.delimited.Dialect;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.TextFormat;

/** Finds delimited fields in lines that something else has already told apart. */
final class SecondView {
  /** Never part of UTF-8, so that a line may hold any line break. */
  private static final byte LINE_END = (byte) 0xFF;

  private final Records records;
  private final CellColumns columns;
  private final CellScanner scanner;
  private final Chunk copy = new Chunk();

  SecondView(Records records, List<Field> fields, TextFormat format) {
    this.records = records;
    var dialect = Dialect.of(StoredFields.places(fields), LINE_END);
    this.columns =
        new CellColumns(records, fields, CellColumns.declaredCells(fields), dialect, format);
    this.scanner = new CellScanner(dialect, columns.cellsNeeded(), false);
  }

  void take(Rows rows) {
    Texts lines = records.lines;
    copy.end = 0;
    copy.data = Bytes.grow(copy.data, lines.totalLength(rows) + rows.count());
    for (int i = 0; i < rows.count(); i++) {
      copy.end = lines.copyTo(rows.get(i), copy.data, copy.end);
      copy.data[copy.end++] = LINE_END;
    }
    copy.clearSpare();
    int start = 0;
    for (int i = 0; i < rows.count(); i++) {
      int next = start + lines.length(rows.get(i)) + 1;
      take(rows.get(i), start, next);
      start = next;
    }
    columns.finish(copy);
  }

  private void take(int row, int start, int next) {
    scanner.open(copy.data, start, next);
    CellScanner.Outcome outcome = scanner.scan(start);
    if (outcome != CellScanner.Outcome.WHOLE) {
      records.fault(row, CellColumns.describe(outcome, scanner));
    } else if (scanner.next() != next) {
      records.fault(row, BadValue.undecodable("UTF-8").describe(true));
    } else {
      columns.take(scanner, row, copy);
    }
  }
}

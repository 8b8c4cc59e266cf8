package org.sluice.stores.sql.write;

import java.util.EnumMap;
import java.util.Map;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.time.DatePrinter;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.value.ColumnValues;
import org.sluice.stores.value.ValueKinds;

/** Spells the dates and times that a column can hold exactly, and refuses the others. */
final class MomentFit {
  private static final int NANOSECOND_DIGITS = 9;

  private final ColumnValues values;
  private final Column column;
  private final boolean strict;

  /** The column's finest step, in nanoseconds. */
  private final int step;

  private final Map<ValueKind, DatePrinter> printers = new EnumMap<>(ValueKind.class);

  /** A column that is not strict keeps any fraction and any zone. */
  MomentFit(ColumnValues values, Column column, boolean strict) {
    this.values = values;
    this.column = column;
    this.strict = strict;
    step =
        strict
            ? Math.powExact(
                10, NANOSECOND_DIGITS - Math.clamp(column.type().scale(), 0, NANOSECOND_DIGITS))
            : 1;
  }

  void put(ValueKind kind, int row, Texts out) {
    Moments moments = values.moment(row, kind);
    if (moments.isNull(row)) {
      out.setNull(row);
      return;
    }
    if (ValueKinds.isTemporal(values.kind(row))
        && (values.kind(row) == ValueKind.TIME) != (kind == ValueKind.TIME)) {
      throw unfit(row, kind == ValueKind.TIME ? "has a date, which is too much" : "lacks the date");
    }
    if (kind == ValueKind.DATE && !ValueKinds.isMidnight(moments, row)) {
      throw unfit(row, "has a time of day, which is too much");
    }
    if (moments.nano(row) % step != 0) {
      throw unfit(row, "has too many decimals");
    }
    settleZone(kind, moments, row);
    printers
        .computeIfAbsent(kind, each -> new DatePrinter(ValueKinds.isoType(each)))
        .print(moments, row, out);
  }

  private void settleZone(ValueKind kind, Moments moments, int row) {
    int zone = moments.zone(row);
    if (zone != Moments.NO_ZONE && (kind == ValueKind.INSTANT || zone == 0)) {
      moments.set(row, moments.instant(row), moments.nano(row), Moments.NO_ZONE);
    } else if (zone != Moments.NO_ZONE && strict) {
      throw unfit(row, "has a time zone, which is too much");
    }
  }

  private BadValue unfit(int row, String problem) {
    return Cell.unfit(values.texts(), row, problem, column);
  }
}

package org.sluice.engine.set;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateParser;

/** Reads one row at a time as a number, or else as a date or time. For one thread. */
final class TypedText {
  private final @Nullable DateParser dateParser;
  private final NumberParser numberParser;
  private final Numbers numbers = new Numbers();
  private final Moments moments = new Moments();

  TypedText(ValueType type) {
    dateParser = type.kind().isTemporal() ? new DateParser(type) : null;
    numberParser = new NumberParser(type);
  }

  Numbers numbers() {
    return numbers;
  }

  Moments moments() {
    return moments;
  }

  /**
   * Says whether the row had a value, which is then in that row of the numbers or the moments.
   *
   * @throws BadValue if it is not of the type
   */
  boolean read(Texts text, int row) {
    if (tryRead(text, row)) {
      return true;
    }
    if (dateParser == null) {
      numberParser.parse(text, row, numbers);
    } else {
      dateParser.parse(text, row, moments);
    }
    return false;
  }

  /** Like {@link #read}, but text that is not of the type has no value. */
  boolean tryRead(Texts text, int row) {
    if (dateParser == null) {
      numbers.reset(row + 1);
      return numberParser.tryParse(text, row, numbers) && !numbers.isNull(row);
    }
    moments.reset(row + 1);
    return dateParser.tryParse(text, row, moments) && !moments.isNull(row);
  }
}

package org.sluice.stores.sql.write;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.function.Predicate;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.TypeNames;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.value.ColumnValues;

/** Spells the numbers that a column can hold exactly, and refuses the others. */
final class NumberFit {
  /** Any decimal of so many digits survives in a double. */
  private static final int DOUBLE_DIGITS = 15;

  private final ColumnValues values;
  private final Column column;
  private final ColumnType type;
  private final boolean floating;
  private final boolean limited;
  private final boolean single;
  private final boolean holdsLongs;
  private final Predicate<BigInteger> range;
  private final NumberPrinter printer =
      new NumberPrinter(NumberStyle.of(ValueType.NUMBER, null, false, NumberStyle.Origin.COPY));

  /** Digits below this fit wherever the point stands, if there are few enough after it. */
  private final long surelyFits;

  private final int mostDecimals;

  NumberFit(ColumnValues values, Column column, Dialect dialect) {
    this.values = values;
    this.column = column;
    type = column.type();
    ValueKind storage = dialect.storage(type);
    floating =
        storage == ValueKind.FLOAT
            || (!dialect.enforcesTypes()
                && (storage == ValueKind.DECIMAL || storage == ValueKind.VARYING));
    limited = dialect.enforcesTypes() && type.kind() == ValueKind.DECIMAL && type.size() > 0;
    single = type.kind() == ValueKind.FLOAT && type.size() == TypeNames.SINGLE_DIGITS;
    holdsLongs = type.kind() != ValueKind.FLOAT;
    range = TypeNames.range(type);
    mostDecimals =
        type.kind() == ValueKind.INTEGER || limited || hasFixedDecimals(dialect)
            ? type.scale()
            : Integer.MAX_VALUE;
    surelyFits = Math.powExact(10L, Math.clamp(sureDigits(), 0, Numbers.SMALL_DIGITS));
  }

  void put(int row, Texts out) {
    Texts texts = values.texts();
    if (type.kind() != ValueKind.INTEGER && values.isNonFinite(row)) {
      out.copy(row, texts);
    } else if (values.kind(row) == ValueKind.BOOLEAN && !texts.isBlank(row)) {
      out.put(row, values.bool(row) ? "1" : "0");
    } else {
      putNumber(values.number(row), row, out);
    }
  }

  private void putNumber(Numbers numbers, int row, Texts out) {
    if (numbers.isNull(row)) {
      out.setNull(row);
      return;
    }
    boolean plain =
        numbers.isSmall(row)
            && numbers.unscaled(row) >= 0
            && numbers.unscaled(row) < surelyFits
            && numbers.scale(row) <= mostDecimals;
    if (!plain) {
      BigDecimal value = numbers.decimal(row).stripTrailingZeros();
      check(value, row);
      if (type.kind() == ValueKind.INTEGER) {
        numbers.set(row, value);
      }
    }
    printer.print(numbers, row, out);
  }

  private void check(BigDecimal value, int row) {
    if (value.signum() == 0) {
      return;
    }
    if (value.scale() > mostDecimals) {
      throw Cell.unfit(values.texts(), row, "has too many decimals", column);
    }
    boolean tooLarge =
        type.kind() == ValueKind.INTEGER
            ? !range.test(value.toBigInteger())
            : limited && value.precision() - value.scale() > type.size() - type.scale();
    if (tooLarge) {
      throw Cell.unfit(values.texts(), row, "is out of range", column);
    }
    if (floating && !survivesAsFloat(value)) {
      throw Cell.unfit(values.texts(), row, "has too many digits", column);
    }
  }

  /** Whether the nearest binary number reads back as the value, to as many digits as that has. */
  private boolean survivesAsFloat(BigDecimal value) {
    if (holdsLongs && value.scale() <= 0 && value.toBigInteger().bitLength() < Long.SIZE) {
      return true;
    }
    double nearest = single ? value.floatValue() : value.doubleValue();
    return Double.isFinite(nearest)
        && (new BigDecimal(single ? Float.toString((float) nearest) : Double.toString(nearest))
                    .compareTo(value)
                == 0
            || new BigDecimal(nearest).round(new MathContext(value.precision())).compareTo(value)
                == 0);
  }

  /** As in MariaDB's {@code DOUBLE(10,2)}. */
  private boolean hasFixedDecimals(Dialect dialect) {
    return type.kind() == ValueKind.FLOAT && type.scale() > 0 && dialect.enforcesTypes();
  }

  private int sureDigits() {
    if (floating) {
      return single ? TypeNames.SINGLE_DIGITS : DOUBLE_DIGITS;
    }
    if (type.kind() == ValueKind.INTEGER) {
      return type.size() - 2;
    }
    return limited ? type.size() - type.scale() : Numbers.SMALL_DIGITS;
  }
}

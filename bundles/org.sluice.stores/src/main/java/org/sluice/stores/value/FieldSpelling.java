package org.sluice.stores.value;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.number.NumberParser;
import org.sluice.engine.number.NumberPrinter;
import org.sluice.engine.number.NumberStyle;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;
import org.sluice.engine.time.DateParser;
import org.sluice.engine.time.DatePrinter;

/**
 * Hands a store's typed values to a field, spelt as the field's type spells them. A value that the
 * type would cut, such as a time of day in a date, keeps the spelling of its {@link ValueKind}. One
 * thread uses an instance.
 */
public final class FieldSpelling {
  private static final ValueType PLAIN = ValueType.NUMBER;

  private final ValueType type;
  private final boolean respellsNumbers;
  private final NumberParser numberParser = new NumberParser(PLAIN);
  private final NumberPrinter numberPrinter;
  private final Map<Kind, DateParser> dateParsers = new EnumMap<>(Kind.class);
  private final Map<Kind, DatePrinter> isoPrinters = new EnumMap<>(Kind.class);
  private final @Nullable DatePrinter ownPrinter;
  private final Numbers numbers = new Numbers();
  private final Moments moments = new Moments();

  public FieldSpelling(ValueType type) {
    this.type = type;
    boolean currency = type.dataType() == DataType.CURRENCY;
    respellsNumbers = currency || type.decimalComma();
    ValueType numberType = currency ? type : PLAIN.withDecimalComma(type.decimalComma());
    numberPrinter =
        new NumberPrinter(NumberStyle.of(numberType, null, false, NumberStyle.Origin.COPY));
    ownPrinter = type.kind().isTemporal() ? new DatePrinter(type) : null;
  }

  /** Whether {@link #respell} can change a value of a kind, and so has to be called. */
  public boolean changes(ValueKind kind) {
    return ValueKinds.isNumber(kind)
        ? respellsNumbers
        : ValueKinds.isTemporal(kind) && ownPrinter != null;
  }

  /** Puts a value that is spelt as its kind says. */
  public void put(ValueKind kind, String value, Texts out, int row) {
    out.put(row, value);
    respell(kind, out, row);
  }

  /**
   * Changes a value that was put, not viewed, from its kind's spelling to the field's. One that is
   * not in its kind's spelling, such as {@code NaN} or {@code infinity}, stays.
   */
  public void respell(ValueKind kind, Texts out, int row) {
    if (!changes(kind) || out.isBlank(row)) {
      return;
    }
    if (ValueKinds.isNumber(kind)) {
      numbers.reset(row + 1);
      if (numberParser.tryParse(out, row, numbers)) {
        numberPrinter.print(numbers, row, out);
      }
    } else {
      ValueType iso = ValueKinds.isoType(kind);
      moments.reset(row + 1);
      if (dateParsers
          .computeIfAbsent(iso.kind(), _ -> new DateParser(iso))
          .tryParse(out, row, moments)) {
        printMoment(kind, out, row);
      }
    }
  }

  /** Puts the number that is so many digits with so many decimals. */
  public void number(long unscaled, int scale, Texts out, int row) {
    numbers.reset(row + 1);
    numbers.set(row, unscaled, scale);
    numberPrinter.print(numbers, row, out);
  }

  /**
   * Puts a number, with all its decimals.
   *
   * @throws BadValue if it has too many digits
   */
  public void number(BigDecimal value, Texts out, int row) {
    numbers.reset(row + 1);
    numbers.set(row, value);
    numberPrinter.print(numbers, row, out);
  }

  /** Puts the shortest decimal that reads back the same, or {@code NaN} or {@code Infinity}. */
  public void number(double value, Texts out, int row) {
    if (Double.isFinite(value)) {
      number(BigDecimal.valueOf(value).stripTrailingZeros(), out, row);
    } else {
      out.put(row, Double.toString(value));
    }
  }

  /**
   * Puts a date, a time, a timestamp or an instant.
   *
   * @param second since 1970, in UTC for an instant; or since midnight for a time
   * @throws BadValue if it lies outside the years 1 to 9999
   */
  public void moment(ValueKind kind, long second, int nano, Texts out, int row) {
    moments.reset(row + 1);
    moments.set(row, second, nano, Moments.NO_ZONE);
    printMoment(kind, out, row);
  }

  private void printMoment(ValueKind kind, Texts out, int row) {
    ValueType iso = ValueKinds.isoType(kind);
    DatePrinter printer =
        ownPrinter != null && holds(iso.kind(), row)
            ? ownPrinter
            : isoPrinters.computeIfAbsent(iso.kind(), _ -> new DatePrinter(iso));
    printer.print(moments, row, out);
  }

  private boolean holds(Kind kind, int row) {
    if (kind == Kind.TIME || type.kind() == Kind.TIME) {
      return kind == type.kind();
    }
    return type.kind() == Kind.TIMESTAMP || ValueKinds.isMidnight(moments, row);
  }
}

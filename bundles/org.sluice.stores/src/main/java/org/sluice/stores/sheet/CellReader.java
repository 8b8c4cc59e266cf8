package org.sluice.stores.sheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Constants;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.file.TextValues;
import org.sluice.stores.sheet.grid.Cell;
import org.sluice.stores.sheet.grid.CellFormat;
import org.sluice.stores.sheet.grid.CellFormat.Meaning;
import org.sluice.stores.sheet.grid.DateSystem;
import org.sluice.stores.value.FieldSpelling;

/** Spells cells as one field's type does. One thread uses an instance. */
final class CellReader {
  /** A sheet shows so many digits of a number; any others are the error of a binary fraction. */
  private static final MathContext SHOWN = new MathContext(15, RoundingMode.HALF_UP);

  private static final BigDecimal EXACT_WHOLE = BigDecimal.valueOf(1L << 53);
  private static final int LARGEST_EXPONENT = 400;
  private static final long MILLIS_PER_DAY = Moments.SECONDS_PER_DAY * 1000L;
  private static final double LAST_DAY = 3e6;

  private final ValueType type;
  private final String nullText;
  private final DateSystem dates;
  private final FieldSpelling spelling;
  private boolean sawRoundedNumber;

  CellReader(ValueType type, String nullText, DateSystem dates) {
    this.type = type;
    this.nullText = nullText;
    this.dates = dates;
    this.spelling = new FieldSpelling(type);
  }

  /** A cell as a field of no type has it; empty if it has no value. */
  static String plainText(Cell cell, DateSystem dates) {
    var text = new Texts();
    text.reset(1);
    text.setNull(0);
    try {
      new CellReader(ValueType.TEXT, "", dates).put(cell, text, 0);
      return text.string(0);
    } catch (BadValue _) {
      return cell.text();
    }
  }

  /**
   * Puts a cell's value into a row that is NULL, and says what it is.
   *
   * @throws BadValue whose cause goes on from the cell's name
   */
  ValueKind put(Cell cell, Texts out, int row) {
    return switch (cell.content()) {
      case TEXT -> putText(cell.text(), ValueKind.TEXT, out, row);
      case NUMBER -> putNumber(cell, out, row);
      case BOOLEAN -> putText(cell.text(), ValueKind.BOOLEAN, out, row);
      case MOMENT -> putIso(cell, out, row);
      case ERROR -> {
        if (!cell.text().equals(nullText)) {
          String error = cell.text().matches("#[\\p{Upper}\\d/_!?]{1,20}") ? cell.text() : "#N/A";
          throw BadValue.because(
              "holds the error "
                  + error
                  + "; to read that as NULL, state /NULL_STR=\""
                  + error
                  + "\"");
        }
        yield ValueKind.TEXT;
      }
      case NO_RESULT ->
          throw BadValue.because(
              "has a formula without a stored result; open the book in a spreadsheet program and save it");
    };
  }

  /** Whether a whole number has had more digits than a sheet keeps. */
  boolean sawRoundedNumber() {
    return sawRoundedNumber;
  }

  private ValueKind putText(String text, ValueKind kind, Texts out, int row) {
    TextValues.put(text, type, nullText, out, row);
    return kind;
  }

  private ValueKind putNumber(Cell cell, Texts out, int row) {
    CellFormat format = cell.format();
    Meaning meaning = format.meaning();
    if (meaning != Meaning.AMOUNT
        && meaning != Meaning.CODE
        && !(meaning == Meaning.DURATION && type.kind() == Kind.NUMBER)) {
      return putMoment(parse(cell.text()).doubleValue(), meaning, out, row);
    }
    BigDecimal number = shown(cell.text());
    if (type.kind().isTemporal()) {
      return putDigitsOfDate(number.toPlainString(), out, row);
    }
    if (meaning == Meaning.CODE
        && type.kind() == Kind.TEXT
        && number.scale() == 0
        && number.signum() >= 0
        && number.precision() <= Numbers.SMALL_DIGITS) {
      return putText(format.show(number.longValue()), ValueKind.TEXT, out, row);
    }
    if (type.dataType() != DataType.WHOLE_NUMBER && number.scale() < format.decimals()) {
      number = number.setScale(format.decimals());
    }
    spelling.number(number, out, row);
    return number.scale() == 0 ? ValueKind.INTEGER : ValueKind.DECIMAL;
  }

  /**
   * 20210309 may be a date by the field's FORMAT. 2021 could be a day's number, but that would be a
   * guess.
   */
  private ValueKind putDigitsOfDate(String digits, Texts out, int row) {
    if (!Constants.isOfType(digits, type)) {
      throw BadValue.because(
          "holds a plain number, not "
              + type.kind().phrase()
              + "; give the cell a date or time format");
    }
    return putText(digits, ValueKind.TEXT, out, row);
  }

  /** Without final zeros. A whole number keeps all the digits that the file can vouch for. */
  private BigDecimal shown(String stored) {
    BigDecimal number = parse(stored);
    if (number.scale() == 0 && number.precision() <= SHOWN.getPrecision()) {
      return number;
    }
    BigDecimal bare = number.stripTrailingZeros();
    boolean exact =
        bare.scale() <= 0
            && (stored.chars().allMatch(digit -> digit <= '9')
                || bare.abs().compareTo(EXACT_WHOLE) <= 0);
    BigDecimal rounded = exact ? bare : bare.round(SHOWN).stripTrailingZeros();
    sawRoundedNumber |=
        rounded.scale() < 0 && rounded.precision() - rounded.scale() > SHOWN.getPrecision();
    return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
  }

  private static BigDecimal parse(String stored) {
    try {
      BigDecimal number = stored.length() > LARGEST_EXPONENT ? null : new BigDecimal(stored);
      if (number != null && Math.abs((long) number.scale()) <= LARGEST_EXPONENT) {
        return number;
      }
    } catch (NumberFormatException _) {
      // Some programs write NaN or INF.
    }
    throw BadValue.because("holds no finite number");
  }

  /** A sheet's times are sure to the millisecond. */
  private ValueKind putMoment(double days, Meaning meaning, Texts out, int row) {
    if (Math.abs(days) > LAST_DAY) {
      throw BadValue.because("has a date format, but its number is no date");
    }
    long millis = Math.round(days * MILLIS_PER_DAY);
    long day = Math.floorDiv(millis, MILLIS_PER_DAY);
    long time = Math.floorMod(millis, MILLIS_PER_DAY);
    if (meaning == Meaning.DURATION && day != 0) {
      return putText(duration(millis), ValueKind.OTHER, out, row);
    }
    boolean isTime = meaning == Meaning.DURATION || (meaning == Meaning.TIME && day == 0);
    return putMoment(isTime ? null : dates.epochDay(day), time * 1_000_000, meaning, out, row);
  }

  /** What the sheet does not show is dropped only for a field that has no place for it. */
  private ValueKind putMoment(
      @Nullable Long epochDay, long nanoOfDay, Meaning meaning, Texts out, int row) {
    long second = nanoOfDay / 1_000_000_000;
    int nano = (int) (nanoOfDay % 1_000_000_000);
    if (epochDay == null || (meaning == Meaning.TIME && type.kind() == Kind.TIME)) {
      spelling.moment(ValueKind.TIME, second, nano, out, row);
      return ValueKind.TIME;
    }
    long midnight = epochDay * Moments.SECONDS_PER_DAY;
    if (meaning != Meaning.TIMESTAMP
        && (nanoOfDay == 0 || (meaning == Meaning.DATE && type.kind() == Kind.DATE))) {
      spelling.moment(ValueKind.DATE, midnight, 0, out, row);
      return ValueKind.DATE;
    }
    spelling.moment(ValueKind.TIMESTAMP, midnight + second, nano, out, row);
    return ValueKind.TIMESTAMP;
  }

  private ValueKind putIso(Cell cell, Texts out, int row) {
    String text = cell.text().replaceFirst("^T|Z$", "");
    Meaning meaning = cell.format().meaning();
    try {
      if (!text.contains("-")) {
        return putMoment(null, LocalTime.parse(text).toNanoOfDay(), meaning, out, row);
      }
      var moment = LocalDateTime.parse(text.contains("T") ? text : text + "T00:00");
      return putMoment(
          moment.toLocalDate().toEpochDay(), moment.toLocalTime().toNanoOfDay(), meaning, out, row);
    } catch (DateTimeParseException _) {
      return putText(cell.text(), ValueKind.TEXT, out, row);
    }
  }

  private static String duration(long millis) {
    Duration span = Duration.ofMillis(Math.abs(millis));
    String whole =
        String.format(
            Locale.ROOT,
            "%s%d:%02d:%02d",
            millis < 0 ? "-" : "",
            span.toHours(),
            span.toMinutesPart(),
            span.toSecondsPart());
    return span.toMillisPart() == 0
        ? whole
        : whole + String.format(Locale.ROOT, ".%03d", span.toMillisPart());
  }
}

package org.sluice.engine.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.ValueType;

/**
 * Reads numbers: blanks around, a sign, correctly placed thousands marks, decimals and an exponent.
 * One thread uses an instance.
 */
public final class NumberParser {
  private static final int GROUP = 3;
  private static final int LONGEST_EXPONENT = 9;

  private static final long ZEROS = Bytes.repeated((byte) '0');

  private final long points;
  private final byte point;
  private final byte thousands;
  private final boolean currency;

  private byte[] data = {};
  private int at;
  private int end;
  private long unscaled;
  private int digits;
  private boolean tooLong;

  public NumberParser(ValueType type) {
    this(type.decimalComma(), type.dataType() == DataType.CURRENCY);
  }

  private NumberParser(boolean decimalComma, boolean currency) {
    this.point = (byte) (decimalComma ? ',' : '.');
    this.points = Bytes.repeated(point);
    this.thousands = (byte) (decimalComma ? '.' : ',');
    this.currency = currency;
  }

  /**
   * Reads a row's text; a blank one is NULL.
   *
   * @throws BadValue if it is no number
   */
  public void parse(Texts texts, int row, Numbers out) {
    if (!tryParse(texts, row, out)) {
      throw tooLong
          ? Numbers.tooLong(true)
          : BadValue.unreadable(texts, row, "is not a number" + advice(texts, row, out));
    }
  }

  /** Like {@link #parse}, but says whether the text was blank or a number. */
  public boolean tryParse(Texts texts, int row, Numbers out) {
    return parsePlain(texts, row, out) || parseAny(texts, row, out);
  }

  /** Reads those of some rows that are short and plain, and lists the others. */
  public void parsePlain(Texts texts, Rows rows, Numbers out, Rows others) {
    others.clear(rows.count());
    for (int i = 0; i < rows.count(); i++) {
      if (!parsePlain(texts, rows.get(i), out)) {
        others.add(rows.get(i));
      }
    }
  }

  /** Most numbers are a few digits, perhaps with a point among them, and fit one word. */
  private boolean parsePlain(Texts texts, int row, Numbers out) {
    int length = texts.length(row);
    if (length == 0 || length > Long.BYTES) {
      return false;
    }
    // The last digit goes to the top, and the point's place is closed from below.
    long word = Bytes.word(texts.data(), texts.start(row)) << (Byte.SIZE * (Long.BYTES - length));
    int pointAt = Bytes.first(Bytes.matches(word, points));
    int count = pointAt < Long.BYTES ? length - 1 : length;
    if (pointAt < Long.BYTES) {
      long below = (1L << (Byte.SIZE * pointAt)) - 1;
      word = ((word & below) << Byte.SIZE) | (word & (~below << Byte.SIZE));
    }
    long values = word ^ (ZEROS << (Byte.SIZE * (Long.BYTES - count)));
    if (count == 0 || !Bytes.areDigitValues(values)) {
      return false;
    }
    values = (values * 10 + (values >>> 8)) & 0x00FF00FF00FF00FFL;
    values = (values * 100 + (values >>> 16)) & 0x0000FFFF0000FFFFL;
    out.set(
        row,
        (values * 10_000 + (values >>> 32)) & 0xFFFFFFFFL,
        Math.max(0, Long.BYTES - 1 - pointAt));
    return true;
  }

  private boolean parseAny(Texts texts, int row, Numbers out) {
    data = texts.data();
    at = Bytes.skipBlanks(data, texts.start(row), texts.end(row));
    end = Bytes.dropBlanks(data, at, texts.end(row));
    if (at == end) {
      out.setNull(row);
      return true;
    }
    boolean negative = sign();
    int first = at;
    unscaled = 0;
    tooLong = false;
    digits = 0;
    if (!wholePart()) {
      return false;
    }
    int decimals = take(point) ? digitRun() : 0;
    int last = at;
    int exponent = at < end ? exponent() : 0;
    if (digits == 0 || at != end) {
      return false;
    }
    tooLong = digits + Math.abs(exponent) > Numbers.MAX_DIGITS;
    if (tooLong) {
      return false;
    }
    if (digits <= Numbers.SMALL_DIGITS) {
      out.set(row, negative ? -unscaled : unscaled, decimals - exponent);
    } else {
      BigInteger large = largeDigits(first, last);
      out.set(row, new BigDecimal(negative ? large.negate() : large, decimals - exponent));
    }
    return true;
  }

  private String advice(Texts texts, int row, Numbers scratch) {
    if (texts.data()[texts.start(row)] == '"') {
      return "; for values in quotes, state FRAME='\"'";
    }
    boolean comma = point == ',';
    if (new NumberParser(!comma, currency).tryParse(texts, row, scratch)) {
      return comma
          ? " under /DECIMAL_POINT=\",\""
          : "; for a decimal comma, state /DECIMAL_POINT=\",\"";
    }
    return new NumberParser(comma, true).tryParse(texts, row, scratch)
        ? "; for amounts with $, state TYPE=CURRENCY"
        : lookalike(texts.string(row));
  }

  /** Text from documents and web pages has characters that only look like those of a number. */
  private static String lookalike(String text) {
    return text.codePoints()
        .filter(
            each ->
                each > Byte.MAX_VALUE
                    && (each == '\u2212' || Character.isSpaceChar(each) || Character.isDigit(each)))
        .mapToObj(
            each ->
                "; it holds a "
                    + (Character.isDigit(each)
                        ? "digit"
                        : Character.isSpaceChar(each) ? "space" : "minus sign")
                    + " that is not the plain one of ASCII")
        .findFirst()
        .orElse("");
  }

  /** Takes the sign and, in an amount, the dollar on either side of it. */
  private boolean sign() {
    boolean dollarFirst = currency && take((byte) '$');
    boolean negative = minusOrPlus();
    if (currency && (dollarFirst || take((byte) '$'))) {
      at = Bytes.skipBlanks(data, at, end);
    }
    return negative;
  }

  private boolean minusOrPlus() {
    boolean negative = take((byte) '-');
    if (!negative) {
      take((byte) '+');
    }
    return negative;
  }

  private boolean wholePart() {
    int first = at;
    int leading = digitRun();
    while (take(thousands)) {
      if (leading == 0 || leading > GROUP || data[first] == '0' || digitRun() != GROUP) {
        return false;
      }
    }
    return true;
  }

  private int digitRun() {
    int first = at;
    int next = at;
    long value = unscaled;
    for (; next < end && Bytes.isDigit(data[next]); next++) {
      value = value * 10 + (data[next] - '0');
    }
    at = next;
    unscaled = value;
    digits += next - first;
    return next - first;
  }

  /** Takes an exponent, or nothing if what follows is none. */
  private int exponent() {
    int first = at;
    if (!take((byte) 'e') && !take((byte) 'E')) {
      return 0;
    }
    boolean negative = minusOrPlus();
    int value = 0;
    int length = 0;
    for (; at < end && Bytes.isDigit(data[at]) && length < LONGEST_EXPONENT; at++, length++) {
      value = value * 10 + (data[at] - '0');
    }
    if (length == 0) {
      at = first;
    }
    return negative ? -value : value;
  }

  private BigInteger largeDigits(int first, int last) {

    var plain = new StringBuilder(digits);
    for (int i = first; i < last; i++) {
      if (Bytes.isDigit(data[i])) {
        plain.append((char) data[i]);
      }
    }
    return new BigInteger(plain.toString());
  }

  private boolean take(byte expected) {
    boolean present = at < end && data[at] == expected;
    if (present) {
      at++;
    }
    return present;
  }
}

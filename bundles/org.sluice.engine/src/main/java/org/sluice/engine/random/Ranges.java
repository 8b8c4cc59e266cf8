package org.sluice.engine.random;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Moments;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.fake.Numeral;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Selection;
import org.sluice.engine.plan.SetSource;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.time.DateParser;

/** Reads ranges such as {@code [1,9]}, {@code [1.00,5.00)} and {@code [2020-01-01,2020-12-31]}. */
public final class Ranges {
  private static final Pattern RANGE =
      Pattern.compile("([\\[(])([^,]{1,200}),([^,]{1,200})([\\])])");
  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)");

  /** What a range such as {@code (0,1)} adds, which holds no value with its bounds' decimals. */
  private static final int MORE_DECIMALS = 2;

  private final String text;
  private final String low;
  private final String high;
  private final int lowGap;
  private final int highGap;

  private Ranges(Matcher parts) {
    text = parts.group();
    low = parts.group(2).strip();
    high = parts.group(3).strip();
    lowGap = parts.group(1).equals("(") ? 1 : 0;
    highGap = parts.group(4).equals(")") ? 1 : 0;
  }

  /** Whether some bytes start and end as a range does. */
  public static boolean hasBrackets(byte[] data, int from, int to) {
    return to - from > 2
        && (data[from] == '[' || data[from] == '(')
        && (data[to - 1] == ']' || data[to - 1] == ')');
  }

  /**
   * One thread's uniform values of a range; null if the text is none.
   *
   * @param type a date or time type may spell the bounds, and then spells the values
   * @throws BadValue if the range holds no value
   */
  public static @Nullable Piece parse(String text, ValueType type) {
    Matcher parts = RANGE.matcher(text);
    return parts.matches() ? new Ranges(parts).values(type) : null;
  }

  /** Whether a draw has only ranges, whose values are spelt just as its type would spell them. */
  public static boolean spellAsType(Expr.Draw draw) {
    return draw.set() instanceof SetSource.Inline set
        && set.quoted().isEmpty()
        && draw.keys().isEmpty()
        && draw.selection() != Selection.SUFFIX
        && set.entries().stream()
            .allMatch(entry -> spellsAs(parse(entry, draw.type()), draw.type()));
  }

  private static boolean spellsAs(@Nullable Piece range, ValueType type) {
    if (range instanceof Numeral numeral && numeral.width() == 1) {
      return type.dataType() == DataType.NUMERIC
          || (type.dataType() == DataType.WHOLE_NUMBER && numeral.decimals() == 0);
    }
    return range instanceof MomentRange moments && moments.type().equals(type);
  }

  /** The numbers with so many decimals from low to high; null if there are none. */
  public static @Nullable Piece between(BigDecimal low, BigDecimal high, int decimals) {
    return numbers(
        low.setScale(decimals, RoundingMode.CEILING).unscaledValue(),
        high.setScale(decimals, RoundingMode.FLOOR).unscaledValue(),
        1,
        decimals);
  }

  static @Nullable Piece numbers(BigInteger low, BigInteger high, int width, int decimals) {
    if (low.compareTo(high) > 0) {
      return null;
    }
    return new BigDecimal(low.abs().max(high.abs())).precision() <= Numbers.SMALL_DIGITS
        ? new Numeral(low.longValue(), high.longValue(), width, decimals)
        : new LongNumeral(low, high, width, decimals);
  }

  private @Nullable Piece values(ValueType type) {
    Piece own = type.kind().isTemporal() ? moments(type) : null;
    if (own != null) {
      return own;
    }
    if (NUMBER.matcher(low).matches() && NUMBER.matcher(high).matches()) {
      return numbers();
    }
    for (DataType iso : List.of(DataType.ISO_DATE, DataType.ISO_TIMESTAMP, DataType.ISO_TIME)) {
      Piece found = moments(ValueType.of(iso));
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private Piece numbers() {
    int decimals = Math.max(new BigDecimal(low).scale(), new BigDecimal(high).scale());
    Piece values = numbers(decimals);
    values = values != null ? values : numbers(decimals + MORE_DECIMALS);
    if (values == null) {
      throw empty();
    }
    return values;
  }

  /** Zeros in front of the lower bound give the width of all values. */
  private @Nullable Piece numbers(int decimals) {
    return numbers(
        new BigDecimal(low).setScale(decimals).unscaledValue().add(BigInteger.valueOf(lowGap)),
        new BigDecimal(high)
            .setScale(decimals)
            .unscaledValue()
            .subtract(BigInteger.valueOf(highGap)),
        low.startsWith("0") ? (low + ".").indexOf('.') : 1,
        decimals);
  }

  private @Nullable Piece moments(ValueType type) {
    var texts = new Texts();
    var bounds = new Moments();
    texts.reset(2);
    bounds.reset(2);
    texts.put(0, low);
    texts.put(1, high);
    var parser = new DateParser(type);
    for (int row = 0; row < 2; row++) {
      if (!parser.tryParse(texts, row, bounds) || bounds.isNull(row)) {
        return null;
      }
    }
    long step = MomentRange.stepOf(type);
    long first = bounds.instant(0) + lowGap * step;
    long last = bounds.instant(1) - highGap * step;
    if (first > last) {
      throw empty();
    }
    return new MomentRange(type, first, last);
  }

  private BadValue empty() {
    return BadValue.unfit(text, "is a range that holds no value");
  }
}

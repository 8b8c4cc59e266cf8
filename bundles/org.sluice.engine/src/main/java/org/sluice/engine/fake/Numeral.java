package org.sluice.engine.fake;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;
import org.sluice.engine.batch.Repertoire;
import org.sluice.engine.number.Digits;

/**
 * A number from low to high. Both are given without their point, and have at most 18 digits.
 *
 * @param width the least digits before the point
 */
public record Numeral(long low, long high, int width, int decimals) implements Series {
  private static final Repertoire REPERTOIRE = Repertoire.of("-.0123456789");
  private static final long EIGHT_DIGITS = 100_000_000;

  @Override
  public int longest() {
    return "-.".length() + Math.max(Numbers.SMALL_DIGITS, width + decimals);
  }

  @Override
  public long count() {
    return high - low + 1;
  }

  @Override
  public int writeValue(long index, byte[] buffer, int at) {
    return spell(low + index, buffer, at);
  }

  @Override
  public Repertoire repertoire() {
    return REPERTOIRE;
  }

  /** Writes a number of the caller's choice, and returns its end. */
  public int spell(long value, byte[] buffer, int start) {
    int at = start;
    if (value < 0) {
      buffer[at++] = '-';
    }
    long rest = Math.abs(value);
    if (rest < EIGHT_DIGITS && width + decimals <= Long.BYTES) {
      return spellShort(rest, buffer, at);
    }
    int digits = 1;
    for (long power = 10; power <= rest; power *= 10) {
      digits++;
    }
    int point = at + Math.max(width, digits - decimals);
    int end = decimals == 0 ? point : point + 1 + decimals;
    buffer[point] = '.';
    for (int place = end - 1; place >= at; place--) {
      if (place != point) {
        buffer[place] = (byte) ('0' + rest % 10);
        rest /= 10;
      }
    }
    return end;
  }

  private int spellShort(long value, byte[] buffer, int at) {
    long spread = Digits.spread(value);
    int digits =
        Math.max(width + decimals, Long.BYTES - Long.numberOfLeadingZeros(spread) / Byte.SIZE);
    long text = spread | Bytes.repeated((byte) '0');
    Bytes.putOrdered(buffer, at, text, digits);
    if (decimals == 0) {
      return at + digits;
    }
    int point = at + digits - decimals;
    buffer[point] = '.';
    Bytes.putOrdered(buffer, point + 1, text, decimals);
    return at + digits + 1;
  }
}

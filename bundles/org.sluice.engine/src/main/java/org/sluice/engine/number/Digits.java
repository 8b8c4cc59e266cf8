package org.sluice.engine.number;

import java.math.BigDecimal;
import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Numbers;

/** The decimal digits of one number at a time, without leading zeros; zero has none. */
public final class Digits {
  static final long PER_WORD = 100_000_000;

  private static final int WORDS = 3;
  private static final long ZEROS = Bytes.repeated((byte) '0');

  /** The digits lie before the end, with zeros after it, and before them up to the units. */
  private byte[] digits = Bytes.allocate(WORDS * Long.BYTES);

  private int end = WORDS * Long.BYTES;
  private int first;
  private int significant;
  private int scale;

  /** Takes the digits of a row that is not NULL. */
  public void load(Numbers numbers, int row) {
    if (!numbers.isSmall(row)) {
      loadLarge(numbers.decimal(row));
      return;
    }
    scale = numbers.scale(row);
    first = end;
    for (int word = 1; word <= WORDS; word++) {
      Bytes.putWord(digits, end - word * Long.BYTES, 0);
    }
    int last = 0;
    int at = end;
    for (long rest = Math.abs(numbers.unscaled(row)); rest > 0; rest /= PER_WORD) {
      long word = spread(rest % PER_WORD);
      at -= Long.BYTES;
      Bytes.putWord(digits, at, Long.reverseBytes(word));
      first = at + Long.numberOfLeadingZeros(word) / Byte.SIZE;
      last =
          last > 0 || word == 0
              ? last
              : at + Long.BYTES - Long.numberOfTrailingZeros(word) / Byte.SIZE;
    }
    significant = Math.max(0, last - first);
  }

  /** Eight digits, one to a byte, by halving: into fours, twos and ones, all lanes at once. */
  public static long spread(long value) {
    long fours = ((value / 10_000) << 32) | (value % 10_000);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F_0000007FL;
    long twos = (hundreds << 16) | (fours - 100 * hundreds);
    long tens = ((twos * 103) >>> 10) & 0x000F000F_000F000FL;
    return (tens << 8) | (twos - 10 * tens);
  }

  private void loadLarge(BigDecimal number) {
    String text = number.signum() == 0 ? "" : number.unscaledValue().abs().toString();
    end = Math.max(end, Math.max(text.length(), number.scale() + 1));
    digits = Bytes.grow(digits, end);
    first = end - text.length();
    Arrays.fill(digits, Math.min(first, end - number.scale() - 1), first, (byte) 0);
    significant = 0;
    for (int i = 0; i < text.length(); i++) {
      digits[first + i] = (byte) (text.charAt(i) - '0');
      significant = digits[first + i] == 0 ? significant : i + 1;
    }
    scale = number.scale();
  }

  /**
   * Writes digits as text to a buffer with slack, and returns their end. What follows is clobbered.
   *
   * @param place that of the first, where 0 is the first decimal and -1 the units
   */
  public int spell(int place, int count, byte[] text, int at) {
    int done = 0;
    do {
      long eight = Bytes.word(digits, Math.min(end - scale + place + done, end));
      Bytes.putWord(text, at + done, eight | ZEROS);
      done += Long.BYTES;
    } while (count - done > 0);
    return at + count;
  }

  /** How many digits stand before the point; negative for 0.05 and less. */
  public int wholeCount() {
    return end - first - scale;
  }

  public int decimals() {
    return scale;
  }

  /** How many digits there are without the final zeros. */
  public int significantCount() {
    return significant;
  }

  /**
   * Eight digits from an index on, the first highest, one to a byte; those past the last are junk.
   */
  public long eight(int index) {
    return Long.reverseBytes(Bytes.word(digits, first + index));
  }
}

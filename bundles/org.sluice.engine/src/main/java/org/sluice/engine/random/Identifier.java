package org.sluice.engine.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.LongSupplier;
import org.sluice.engine.fake.Composition;
import org.sluice.engine.fake.Numeral;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.number.Luhn;

/** Made-up numbers that pass the checks of their form. */
public enum Identifier implements Piece {
  /** Sixteen digits that start with 4, or with 51 to 55, and pass the Luhn check. */
  CARD(16) {
    @Override
    public int write(LongSupplier numbers, byte[] buffer, int at) {
      Numeral start = Piece.pick(numbers, 2) == 0 ? CARD_FROM_4 : CARD_FROM_51;
      int end = start.write(numbers, buffer, at);
      buffer[end] = '0';
      buffer[end] += (byte) ((10 - Luhn.remainder(buffer, at, end + 1)) % 10);
      return end + 1;
    }
  },

  /** A US Social Security number, without the areas, groups and serials that are never issued. */
  SOCIAL_SECURITY(11) {
    @Override
    public int write(LongSupplier numbers, byte[] buffer, int at) {
      long area = 1 + Piece.pick(numbers, AREA.high() - 1);
      int end = AREA.spell(area < UNUSED_AREA ? area : area + 1, buffer, at);
      return GROUP_AND_SERIAL.write(numbers, buffer, end);
    }
  },

  /** A UUID of version 4. */
  UUID(36) {
    @Override
    public int write(LongSupplier numbers, byte[] buffer, int at) {
      long high = (numbers.getAsLong() & ~0xF000L) | 0x4000;
      long low = (numbers.getAsLong() >>> 2) | Long.MIN_VALUE;
      byte[] text = new java.util.UUID(high, low).toString().getBytes(UTF_8);
      System.arraycopy(text, 0, buffer, at, text.length);
      return at + text.length;
    }
  };

  private static final Numeral CARD_FROM_4 =
      new Numeral(400_000_000_000_000L, 499_999_999_999_999L, 1, 0);
  private static final Numeral CARD_FROM_51 =
      new Numeral(510_000_000_000_000L, 559_999_999_999_999L, 1, 0);
  private static final Numeral AREA = new Numeral(1, 899, 3, 0);
  private static final int UNUSED_AREA = 666;
  private static final Piece GROUP_AND_SERIAL = Composition.of("-{01..99}-{0001..9999}", false);

  private final int length;

  Identifier(int length) {
    this.length = length;
  }

  @Override
  public int longest() {
    return length;
  }
}

package org.sluice.engine.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.LongSupplier;
import org.sluice.engine.fake.Numeral;
import org.sluice.engine.fake.Piece;

/** A {@link Numeral} whose bounds have more digits than a long holds. */
record LongNumeral(BigInteger low, BigInteger high, int width, int decimals) implements Piece {
  @Override
  public int longest() {
    return "-.".length() + width + decimals + low.abs().max(high.abs()).bitLength();
  }

  @Override
  public int write(LongSupplier numbers, byte[] buffer, int at) {
    BigInteger count = high.subtract(low).add(BigInteger.ONE);
    // One number more than the count needs leaves no bias to speak of.
    var bits = ByteBuffer.allocate((count.bitLength() / Long.SIZE + 2) * Long.BYTES);
    while (bits.hasRemaining()) {
      bits.putLong(numbers.getAsLong());
    }
    var value = new BigDecimal(low.add(new BigInteger(1, bits.array()).mod(count)), decimals);
    String digits = value.abs().toPlainString();
    String zeros = "0".repeat(Math.max(0, width - (digits + ".").indexOf('.')));
    byte[] text = ((value.signum() < 0 ? "-" : "") + zeros + digits).getBytes(UTF_8);
    System.arraycopy(text, 0, buffer, at, text.length);
    return at + text.length;
  }
}

package org.sluice.jobs.protection;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.fpe.FPEFF1Engine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.params.FPEParameters;
import org.bouncycastle.crypto.params.KeyParameter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sluice.engine.cipher.Ff1;
import org.sluice.engine.cipher.Ff1Lanes;
import org.sluice.engine.cipher.KeyedNumbers;
import org.sluice.engine.secret.MasterKey;

/** Holds our modes to another implementation, on random keys and values. */
class BouncyCastleTest {
  private final Random random = new Random(20270104);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void digitsOfAnyLengthAreFf1(long seed, @TempDir Path folder) {
    random.setSeed(seed);
    byte[] key = bytes(32, 256);
    List<byte[]> values =
        IntStream.range(0, 1500).mapToObj(i -> bytes(6 + i % (i < 1000 ? 34 : 300), 10)).toList();
    String call = "enc_fp_aes256_alphanum(v, 'hex:" + HexFormat.of().formatHex(key) + "')";

    assertThat(new Calls(folder).of(call, values.stream().map(BouncyCastleTest::spelt).toList()))
        .isEqualTo(
            values.stream().map(digits -> spelt(theirFf1(key, 10, new byte[0], digits))).toList());
  }

  @Test
  void bitsUnderAnyTweakAreFf1AloneAndInALane() {
    for (int length = 20; length < 400; length++) {
      byte[] key = bytes(32, 256);
      byte[] tweak = bytes(random.nextInt(50), 256);
      byte[] bits = bytes(length, 2);
      Ff1.Halves expected = halves(theirFf1(key, 2, tweak, bits));
      var ourKey = new Ff1.Key(key);
      var ff1 = new Ff1(ourKey, 2, length, tweak, Ff1.ROUNDS);

      assertThat(ff1.encrypt(halves(bits))).isEqualTo(expected);
      assertThat(ff1.decrypt(expected)).isEqualTo(halves(bits));
      if (length <= 2 * Ff1.MOST_LANE_BITS) {
        assertThat(inLane(ourKey, ff1, halves(bits))).isEqualTo(expected);
      }
    }
  }

  @Test
  void keyedNumbersStartWithTheCmacOfTheirMessage() {
    var key = new MasterKey(bytes(32, 256));
    var numbers = new KeyedNumbers(key, "test");
    var cmac = new CMac(AESEngine.newInstance());
    cmac.init(new KeyParameter(key.derive("test")));
    for (int length = 0; length < 100; length++) {
      byte[] message = bytes(length, 256);
      ByteBuffer tag = ByteBuffer.allocate(16);
      cmac.update(message, 0, length);
      cmac.doFinal(tag.array(), 0);

      numbers.of(message, 0, length);

      assertThat(List.of(numbers.getAsLong(), numbers.getAsLong()))
          .containsExactly(tag.getLong(), tag.getLong());
    }
  }

  private static Ff1.Halves inLane(Ff1.Key key, Ff1 ff1, Ff1.Halves value) {
    var lanes = new Ff1Lanes(key, Ff1.ROUNDS);
    lanes.set(
        0,
        ff1.upTo(Long.MAX_VALUE, 0),
        value.left().longValueExact(),
        value.right().longValueExact());
    lanes.permute(1, false);
    return new Ff1.Halves(BigInteger.valueOf(lanes.left(0)), BigInteger.valueOf(lanes.right(0)));
  }

  private static byte[] theirFf1(byte[] key, int radix, byte[] tweak, byte[] digits) {
    var engine = new FPEFF1Engine();
    engine.init(true, new FPEParameters(new KeyParameter(key), radix, tweak));
    var result = new byte[digits.length];
    engine.processBlock(digits, 0, digits.length, result, 0);
    return result;
  }

  private static Ff1.Halves halves(byte[] bits) {
    String text = spelt(bits);
    return new Ff1.Halves(
        new BigInteger(text.substring(0, bits.length / 2), 2),
        new BigInteger(text.substring(bits.length / 2), 2));
  }

  private static String spelt(byte[] digits) {
    return IntStream.range(0, digits.length)
        .mapToObj(i -> Byte.toString(digits[i]))
        .collect(Collectors.joining());
  }

  private byte[] bytes(int count, int below) {
    var bytes = new byte[count];
    for (int i = 0; i < count; i++) {
      bytes[i] = (byte) random.nextInt(below);
    }
    return bytes;
  }
}

package org.sluice.engine.cipher;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Ff1Test {
  private static final String KEY =
      "2B7E151628AED2A6ABF7158809CF4F3CEF4359D8D580AA4F7F036D6F04FC6A94";

  /** NIST's nine samples, whose shorter keys are the start of the longest. */
  @ParameterizedTest
  @CsvSource({
    "128, 10, '', 0123456789, 2433477484",
    "128, 10, 39383736353433323130, 0123456789, 6124200773",
    "128, 36, 3737373770717273373737, 0123456789abcdefghi, a9tv40mll9kdu509eum",
    "192, 10, '', 0123456789, 2830668132",
    "192, 10, 39383736353433323130, 0123456789, 2496655549",
    "192, 36, 3737373770717273373737, 0123456789abcdefghi, xbj3kv35jrawxv32ysr",
    "256, 10, '', 0123456789, 6657667009",
    "256, 10, 39383736353433323130, 0123456789, 1001623463",
    "256, 36, 3737373770717273373737, 0123456789abcdefghi, xs8a0azh2avyalyzuwd"
  })
  void givesTheSamplesOfTheStandard(
      int keyBits, int radix, String tweak, String plain, String cipher) {
    var key = new Ff1.Key(HexFormat.of().parseHex(KEY, 0, keyBits / 4));
    var ff1 = new Ff1(key, radix, plain.length(), HexFormat.of().parseHex(tweak), Ff1.ROUNDS);
    Ff1.Halves before = halves(plain, radix);
    Ff1.Halves after = halves(cipher, radix);
    var lanes = new Ff1Lanes(key, Ff1.ROUNDS);
    lanes.set(
        0, ff1.upTo(Long.MAX_VALUE, 0), before.left().longValue(), before.right().longValue());

    lanes.permute(1, false);

    assertThat(ff1.encrypt(before)).isEqualTo(after);
    assertThat(ff1.decrypt(after)).isEqualTo(before);
    assertThat(List.of(lanes.left(0), lanes.right(0)))
        .containsExactly(after.left().longValue(), after.right().longValue());
  }

  /** Numbers next to a multiple are where an estimated quotient goes wrong. */
  @Property(seed = "20270104", tries = 20_000)
  void reducesAsBigIntegerDoes(
      @ForAll long seed, @ForAll boolean decimal, @ForAll boolean nearMultiple) {
    var random = new Random(seed);
    int radix = decimal ? 10 : 2;
    int places = 1 + random.nextInt(decimal ? 18 : Ff1.MOST_LANE_BITS);
    BigInteger size = BigInteger.valueOf(radix).pow(places);
    BigInteger any = new BigInteger(96, random);
    BigInteger number =
        nearMultiple
            ? any.subtract(any.mod(size)).subtract(BigInteger.valueOf(random.nextInt(2)))
            : any;

    assertThat(
            Modulus.power(radix, places)
                .reduce(number.shiftRight(64).longValue(), number.longValue()))
        .isEqualTo(number.mod(size).longValue());
  }

  private static Ff1.Halves halves(String text, int radix) {
    int split = text.length() / 2;
    return new Ff1.Halves(
        new BigInteger(text.substring(0, split), radix),
        new BigInteger(text.substring(split), radix));
  }
}

package org.sluice.engine.fpe;

import java.math.BigInteger;
import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.cipher.Ff1;

/** Enciphers, by itself, a value whose halves fit no lane. */
final class LongValue {
  private LongValue() {}

  /** Changes the value's places in its column's buffer. */
  static void permute(
      Places places,
      Alphabet[] alphabets,
      Construction construction,
      Ff1.Key key,
      boolean inverse,
      byte[] data) {
    var ranks = new MixedRadix(alphabets, 0, alphabets.length);
    boolean decimal = construction == Construction.DIGITS;
    int length = decimal ? alphabets.length : ranks.size().subtract(BigInteger.ONE).bitLength();
    Ff1 ff1 = construction.ff1(key, length, places.copyOfTweak());
    BigInteger rightSize = (decimal ? BigInteger.TEN : BigInteger.TWO).pow(length - length / 2);
    int[] digits = places.digits();
    BigInteger[] parts = ranks.rank(digits).divideAndRemainder(rightSize);
    var halves = new Ff1.Halves(parts[0], parts[1]);
    BigInteger rank;
    do {
      halves = inverse ? ff1.decrypt(halves) : ff1.encrypt(halves);
      rank = halves.left().multiply(rightSize).add(halves.right());
    } while (rank.compareTo(ranks.size()) >= 0);
    ranks.unrank(rank, digits);
    for (int i = 0; i < alphabets.length; i++) {
      CodePoints.write(alphabets[i].codePoint(digits[i]), data, places.offsets()[i]);
    }
  }
}

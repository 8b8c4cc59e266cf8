package org.sluice.engine.fpe;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.alphabet.Alphabet;

/** Ranks a stretch of places of any length. It works by halves, so its time is below quadratic. */
final class MixedRadix {
  private final Alphabet[] alphabets;
  private final int from;
  private final int to;
  private final BigInteger size;

  /** Null if every rank fits a long. */
  private final @Nullable Parts parts;

  private record Parts(MixedRadix first, MixedRadix second) {}

  MixedRadix(Alphabet[] alphabets, int from, int to) {
    this.alphabets = alphabets;
    this.from = from;
    this.to = to;
    long product = 1;
    int at = from;
    while (at < to && product <= Long.MAX_VALUE / alphabets[at].size()) {
      product *= alphabets[at++].size();
    }
    if (at == to) {
      parts = null;
      size = BigInteger.valueOf(product);
    } else {
      int middle = (from + to) >>> 1;
      parts =
          new Parts(new MixedRadix(alphabets, from, middle), new MixedRadix(alphabets, middle, to));
      size = parts.first().size.multiply(parts.second().size);
    }
  }

  BigInteger size() {
    return size;
  }

  BigInteger rank(int[] digits) {
    if (parts != null) {
      return parts
          .first()
          .rank(digits)
          .multiply(parts.second().size)
          .add(parts.second().rank(digits));
    }
    long rank = 0;
    for (int i = from; i < to; i++) {
      rank = rank * alphabets[i].size() + digits[i];
    }
    return BigInteger.valueOf(rank);
  }

  void unrank(BigInteger rank, int[] digits) {
    if (parts != null) {
      BigInteger[] both = rank.divideAndRemainder(parts.second().size);
      parts.first().unrank(both[0], digits);
      parts.second().unrank(both[1], digits);
      return;
    }
    long rest = rank.longValue();
    for (int i = to - 1; i >= from; i--) {
      digits[i] = (int) (rest % alphabets[i].size());
      rest /= alphabets[i].size();
    }
  }
}

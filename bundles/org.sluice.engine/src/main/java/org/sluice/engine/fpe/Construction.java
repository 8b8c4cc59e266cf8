package org.sluice.engine.fpe;

import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.cipher.Ff1;

/** The ways in which a value's places are permuted. */
enum Construction {
  /** The standard's FF1 in radix 10, without a tweak, under the key itself. */
  DIGITS(Ff1.ROUNDS),

  /** FF1 on the bits of the rank, until it is the rank of a value again. */
  MIXED(Ff1.ROUNDS),

  /**
   * For fewer values than FF1 allows. As {@link #MIXED}, with twice the rounds, it puts the values
   * in a secret circle, and each becomes the next. So none, however short, stays as it is.
   */
  SMALL(2 * Ff1.ROUNDS);

  private static final int FEWEST_VALUES = 1_000_000;

  private final int rounds;

  Construction(int rounds) {
    this.rounds = rounds;
  }

  static Construction of(Alphabet[] alphabets, boolean standardDigits) {
    long values = 1;
    boolean digits = standardDigits;
    for (Alphabet alphabet : alphabets) {
      values = Math.min(values * alphabet.size(), FEWEST_VALUES);
      digits &= alphabet.equals(Alphabet.DIGITS);
    }
    if (values < FEWEST_VALUES) {
      return SMALL;
    }
    return digits ? DIGITS : MIXED;
  }

  int rounds() {
    return rounds;
  }

  /** FF1 for so many digits or bits. */
  Ff1 ff1(Ff1.Key key, int length, byte[] tweak) {
    return this == DIGITS
        ? new Ff1(key, 10, length, new byte[0], rounds)
        : new Ff1(key, 2, length, tweak, rounds);
  }
}

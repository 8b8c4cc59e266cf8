package org.sluice.engine.fpe;

import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.cipher.Ff1;
import org.sluice.engine.cipher.Ff1Domain;
import org.sluice.engine.cipher.Ff1Lanes;

/** The alphabets of a short value's places, with all that values of that shape share. */
final class Shape {
  private static final double MOST_VALUES = Math.scalb(1.0, 2 * Ff1.MOST_LANE_BITS - 1);

  /** FF1 needs a bit in each half. */
  private static final int FEWEST_BITS = 2;

  private final Alphabet[] alphabets;
  private final byte[] tweak;
  private final Construction construction;
  private final Ff1Domain domain;

  /** Where the halves part: after so many digits, or before so many last bits. */
  private final int split;

  /** The low word of the last rank. */
  private final long last;

  Shape(Alphabet[] alphabets, byte[] tweak, Construction construction, Ff1.Key key) {
    this.alphabets = alphabets;
    this.tweak = tweak;
    this.construction = construction;
    var rank = new Rank();
    for (Alphabet alphabet : alphabets) {
      rank.push(alphabet.size(), alphabet.size() - 1);
    }
    last = rank.low();
    if (construction == Construction.DIGITS) {
      split = alphabets.length / 2;
      domain = construction.ff1(key, alphabets.length, tweak).upTo(Long.MAX_VALUE, 0);
    } else {
      int bits = Math.max(rank.bitLength(), FEWEST_BITS);
      split = bits - bits / 2;
      domain = construction.ff1(key, bits, tweak).upTo(rank.above(split), rank.below(split));
    }
  }

  /** Whether the halves of such a value fit a lane. Results do not depend on the answer. */
  static boolean isShort(Alphabet[] alphabets) {
    double values = 1;
    for (Alphabet alphabet : alphabets) {
      values *= alphabet.size();
    }
    return values <= MOST_VALUES;
  }

  byte[] tweak() {
    return tweak;
  }

  Construction construction() {
    return construction;
  }

  /** Puts a value in a lane, given the index of each place's character. */
  void enter(int[] digits, Ff1Lanes lanes, int lane) {
    if (construction == Construction.DIGITS) {
      lanes.set(lane, domain, decimal(digits, 0, split), decimal(digits, split, alphabets.length));
      return;
    }
    var rank = new Rank();
    for (int i = 0; i < alphabets.length; i++) {
      rank.push(alphabets[i].size(), digits[i]);
    }
    lanes.set(lane, domain, rank.above(split), rank.below(split));
  }

  /** The rank in a lane, for a small shape. */
  int rank(Ff1Lanes lanes, int lane) {
    return (int) ((lanes.left(lane) << split) | lanes.right(lane));
  }

  /** Puts a small shape's rank in a lane. As in a circle, the first follows the last. */
  void setRank(int rank, Ff1Lanes lanes, int lane) {
    long inCircle = Math.floorMod(rank, last + 1);
    lanes.set(lane, domain, inCircle >>> split, inCircle & ((1L << split) - 1));
  }

  /** Writes a lane's value to its places, whose offsets start at an index. */
  void leave(Ff1Lanes lanes, int lane, int[] offsets, int first, byte[] data) {
    if (construction == Construction.DIGITS) {
      writeDecimal(lanes.left(lane), offsets, first, first + split, data);
      writeDecimal(lanes.right(lane), offsets, first + split, first + alphabets.length, data);
      return;
    }
    var rank = new Rank(lanes.left(lane), lanes.right(lane), split);
    for (int i = alphabets.length - 1; i >= 0; i--) {
      Alphabet alphabet = alphabets[i];
      CodePoints.write(alphabet.codePoint(rank.pop(alphabet.size())), data, offsets[first + i]);
    }
  }

  private static long decimal(int[] digits, int from, int to) {
    long number = 0;
    for (int i = from; i < to; i++) {
      number = number * 10 + digits[i];
    }
    return number;
  }

  private static void writeDecimal(long number, int[] offsets, int from, int to, byte[] data) {
    long rest = number;
    for (int i = to - 1; i >= from; i--) {
      data[offsets[i]] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
  }
}

package org.sluice.engine.fpe;

import java.util.Arrays;
import org.sluice.engine.alphabet.Alphabet;
import org.sluice.engine.alphabet.CodePoints;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;

/** The places of one value that are to change, and the tweak that spells their alphabets. */
public final class Places {
  /** Ranking takes more than linear time. */
  private static final int MOST = 100_000;

  private static final int FIRST_CAPACITY = 32;

  /** What a format adds to the tweak beside its places is no longer than this. */
  private static final int LONGEST_CONTEXT = 8;

  private int[] offsets = new int[FIRST_CAPACITY];
  private int[] digits = new int[FIRST_CAPACITY];
  private Alphabet[] alphabets = new Alphabet[FIRST_CAPACITY];
  private byte[] tweak = new byte[tweakCapacity(FIRST_CAPACITY)];
  private int count;
  private int tweakLength;

  Places() {}

  private static int tweakCapacity(int places) {
    return places * CodePoints.LONGEST + LONGEST_CONTEXT + Long.BYTES;
  }

  void clear() {
    count = 0;
    tweakLength = 0;
  }

  /** Adds the character at an offset of the column's buffer. */
  void add(int offset, Alphabet alphabet, int codePoint) {
    if (count == offsets.length) {
      grow();
    }
    offsets[count] = offset;
    alphabets[count] = alphabet;
    digits[count++] = alphabet.indexOf(codePoint);
    tweakLength = CodePoints.write(alphabet.codePoint(0), tweak, tweakLength);
  }

  /** Adds a character that stays, but on which the result is to depend. */
  void addContext(byte ascii) {
    tweak[tweakLength++] = ascii;
  }

  int count() {
    return count;
  }

  /** The first {@link #count} are this value's. */
  int[] offsets() {
    return offsets;
  }

  /** Each place's index in its alphabet. */
  int[] digits() {
    return digits;
  }

  Alphabet[] copyOfAlphabets() {
    return Arrays.copyOf(alphabets, count);
  }

  byte[] copyOfTweak() {
    return Arrays.copyOf(tweak, tweakLength);
  }

  boolean hasTweak(byte[] other) {
    return Arrays.equals(tweak, 0, tweakLength, other, 0, other.length);
  }

  /** Its high bits are the best mixed. */
  long hashOfTweak() {
    Bytes.putWord(tweak, tweakLength, 0);
    long hash = 0;
    for (int at = 0; at < tweakLength; at += Long.BYTES) {
      hash = (Long.rotateLeft(hash, 29) ^ Bytes.word(tweak, at)) * 0x9E3779B97F4A7C15L;
    }
    return hash;
  }

  private void grow() {
    if (count == MOST) {
      throw BadValue.pastLimit(
          "the value is past the limit of 100,000 characters to encrypt in their format", false);
    }
    int capacity = Math.min(2 * count, MOST);
    offsets = Arrays.copyOf(offsets, capacity);
    digits = Arrays.copyOf(digits, capacity);
    alphabets = Arrays.copyOf(alphabets, capacity);
    tweak = Arrays.copyOf(tweak, tweakCapacity(capacity));
  }
}

package org.sluice.engine.alphabet;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Characters of one script and case, in the order of their code points. All are as long in UTF-8.
 */
public final class Alphabet {
  public static final Alphabet DIGITS = range('0', '9');
  public static final Alphabet UPPER_CASE = range('A', 'Z');
  public static final Alphabet LOWER_CASE = range('a', 'z');

  private final int first;
  private final int size;

  /** Null if the characters follow each other without a gap. */
  private final int @Nullable [] points;

  private Alphabet(int first, int size, int @Nullable [] points) {
    this.first = first;
    this.size = size;
    this.points = points;
  }

  public static Alphabet range(int first, int last) {
    return new Alphabet(first, last - first + 1, null);
  }

  static Alphabet of(int[] risingPoints) {
    return new Alphabet(risingPoints[0], risingPoints.length, risingPoints);
  }

  public int size() {
    return size;
  }

  public int codePoint(int index) {
    return points == null ? first + index : points[index];
  }

  /** The index of one of its characters. */
  public int indexOf(int codePoint) {
    return points == null ? codePoint - first : Arrays.binarySearch(points, codePoint);
  }
}

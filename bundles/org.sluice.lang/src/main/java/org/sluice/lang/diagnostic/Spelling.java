package org.sluice.lang.diagnostic;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the word that a mistyped one was meant to be. */
public final class Spelling {
  private static final int LONGEST_WORD = 100;
  private static final int MOST_SLIPS = 3;

  private Spelling() {}

  /** The first of the candidates nearest to a word, ignoring case; null if none is near. */
  public static @Nullable String closest(String word, Iterable<String> candidates) {
    if (word.length() < 2 || word.length() > LONGEST_WORD) {
      return null;
    }
    String typed = word.toUpperCase(Locale.ROOT);
    int allowed = Math.clamp(typed.length() / 3, 1, MOST_SLIPS);
    String best = null;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - typed.length()) <= allowed) {
        int slips = slips(typed, candidate.toUpperCase(Locale.ROOT), allowed);
        if (slips <= allowed) {
          best = candidate;
          allowed = slips - 1;
        }
      }
    }
    return best;
  }

  /**
   * Counts the letters added, dropped, changed or swapped between two words. Gives up, with a count
   * above {@code allowed}, once that is passed.
   */
  private static int slips(String a, String b, int allowed) {
    return slips(a, 0, b, 0, allowed);
  }

  private static int slips(String a, int fromA, String b, int fromB, int allowed) {
    int i = fromA;
    int j = fromB;
    while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
      i++;
      j++;
    }
    if (i == a.length() || j == b.length()) {
      return a.length() - i + b.length() - j;
    }
    if (allowed == 0) {
      return 1;
    }
    int rest = slips(a, i + 1, b, j + 1, allowed - 1);
    rest = Math.min(rest, slips(a, i + 1, b, j, allowed - 1));
    rest = Math.min(rest, slips(a, i, b, j + 1, allowed - 1));
    if (a.regionMatches(i + 1, b, j, 1) && a.regionMatches(i, b, j + 1, 1)) {
      rest = Math.min(rest, slips(a, i + 2, b, j + 2, allowed - 1));
    }
    return rest + 1;
  }
}

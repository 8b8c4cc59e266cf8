package org.sluice.engine.sort;

/**
 * Takes a binary search past its first steps. The span of some rising words is cut into equal
 * cells, and each cell knows how many words lie before it.
 */
final class WordDirectory {
  /** Keys use few of a byte's values, so most cells are empty, and never reach the cache. */
  private static final int CELLS_PER_WORD = 64;

  private static final int MOST_CELLS = 1 << 17;

  private final long lowest;
  private final long highest;
  private final int shift;
  private final int[] before;
  private int fullest;

  /** None of the words is negative. */
  WordDirectory(long[] words, int count) {
    lowest = count == 0 ? 0 : words[0];
    highest = count == 0 ? 0 : words[count - 1];
    long cells = Math.clamp((long) CELLS_PER_WORD * count, 1, MOST_CELLS);
    shift = Long.SIZE - Long.numberOfLeadingZeros((highest - lowest) / cells);
    before = new int[cellOf(highest) + 1];
    int word = 0;
    for (int cell = 0; cell < before.length; cell++) {
      before[cell] = word;
      while (word < count && cellOf(words[word]) == cell) {
        word++;
      }
      fullest = Math.max(fullest, word - before[cell]);
    }
  }

  /** How many words lie in the cells before that of another word. */
  int before(long word) {
    return before[cellOf(word)];
  }

  /** The first step of a binary search from there. */
  int firstStep() {
    return Integer.highestOneBit(fullest);
  }

  private int cellOf(long word) {
    return (int) ((Math.min(highest, Math.max(lowest, word)) - lowest) >>> shift);
  }
}

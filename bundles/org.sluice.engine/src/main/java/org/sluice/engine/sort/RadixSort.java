package org.sluice.engine.sort;

import java.util.Arrays;

/**
 * A stable sort of a buffer's entries by their keys, for one thread. It sorts by seven bytes of the
 * key at a time, and goes deeper only where those are equal. Entries that are in order already, or
 * in two such stretches, are only checked or merged. It needs 20 bytes for each entry.
 */
final class RadixSort {
  /** Below this, counting 256 values for each byte costs more than comparing. */
  private static final int SMALL = 48;

  private static final int VALUES = 1 << Byte.SIZE;

  private final int[] counts = new int[VALUES];
  private final int[] places = new int[VALUES];
  private byte[] data = {};
  private int[] offsets = {};
  private long[] words = {};
  private int[] spareOffsets = {};
  private long[] spareWords = {};

  /** The ranges that are still to be sorted, each as its start, end and depth. */
  private int[] pending = new int[3 * VALUES];

  private int pendingCount;

  /** Orders the first offsets, whose keys are known to share so many first bytes. */
  void sort(byte[] entries, int[] entryOffsets, int count, int knownDepth) {
    data = entries;
    offsets = entryOffsets;
    if (words.length < count) {
      words = new long[offsets.length];
      spareOffsets = new int[offsets.length];
      spareWords = new long[offsets.length];
    }
    push(0, count, knownDepth);
    while (pendingCount > 0) {
      pendingCount -= 3;
      sort(pending[pendingCount], pending[pendingCount + 1], pending[pendingCount + 2]);
    }
  }

  private void sort(int from, int to, int depth) {
    long differing = loadWords(from, to, depth);
    if (differing == 0) {
      if (Entry.continues(words[from])) {
        push(from, to, commonLength(from, to, depth + Entry.WORD_BYTES));
      }
      return;
    }
    int middle = endOfStretch(from, to);
    if (endOfStretch(middle, to) == to) {
      merge(from, middle, to);
    } else if (to - from < SMALL) {
      insertionSort(from, to);
    } else {
      distribute(from, to, differing);
    }
    pushTies(from, to, depth + Entry.WORD_BYTES);
  }

  /** Returns the bits in which the words differ. */
  private long loadWords(int from, int to, int depth) {
    long anySet = 0;
    long allSet = -1;
    for (int i = from; i < to; i++) {
      long word = Entry.word(data, offsets[i], depth);
      words[i] = word;
      anySet |= word;
      allSet &= word;
    }
    return anySet ^ allSet;
  }

  private int commonLength(int from, int to, int depth) {
    int common = Integer.MAX_VALUE;
    for (int i = from + 1; i < to && common > depth; i++) {
      common = Entry.commonLength(data, offsets[from], data, offsets[i], depth, common);
    }
    return common;
  }

  /** Where the words first fall. */
  private int endOfStretch(int from, int to) {
    int end = Math.min(from + 1, to);
    while (end < to && Long.compareUnsigned(words[end - 1], words[end]) <= 0) {
      end++;
    }
    return end;
  }

  /** Merges from the back, so that only the second stretch has to be set aside. */
  private void merge(int from, int middle, int to) {
    int second = to - middle;
    System.arraycopy(words, middle, spareWords, 0, second);
    System.arraycopy(offsets, middle, spareOffsets, 0, second);
    int first = middle;
    for (int place = to - 1; second > 0; place--) {
      if (first > from && Long.compareUnsigned(words[first - 1], spareWords[second - 1]) > 0) {
        words[place] = words[--first];
        offsets[place] = offsets[first];
      } else {
        words[place] = spareWords[--second];
        offsets[place] = spareOffsets[second];
      }
    }
  }

  /** Makes a pass for each byte in which the words differ, the lowest first. */
  private void distribute(int from, int to, long differing) {
    int shift = firstShift(differing);
    Arrays.fill(counts, 0);
    for (int i = from; i < to; i++) {
      counts[(int) (words[i] >>> shift) & 0xFF]++;
    }
    boolean inSpares = false;
    while (shift < Long.SIZE) {
      int nextShift = firstShift(differing & (-1L << shift << Byte.SIZE));
      startPlaces(from);
      move(from, to, shift, nextShift);
      swapSpares();
      inSpares = !inSpares;
      shift = nextShift;
    }
    if (inSpares) {
      swapSpares();
      System.arraycopy(spareWords, from, words, from, to - from);
      System.arraycopy(spareOffsets, from, offsets, from, to - from);
    }
  }

  private static int firstShift(long bits) {
    return Long.numberOfTrailingZeros(bits) & -Byte.SIZE;
  }

  /** Turns the counts into the place where each value's words start, and clears them. */
  private void startPlaces(int from) {
    int next = from;
    for (int value = 0; value < VALUES; value++) {
      places[value] = next;
      next += counts[value];
      counts[value] = 0;
    }
  }

  /** Moves the words to the spares by one byte, and on the way counts the next pass's. */
  private void move(int from, int to, int shift, int nextShift) {
    for (int i = from; i < to; i++) {
      long word = words[i];
      int place = places[(int) (word >>> shift) & 0xFF]++;
      spareWords[place] = word;
      spareOffsets[place] = offsets[i];
      counts[(int) (word >>> nextShift) & 0xFF]++;
    }
  }

  private void swapSpares() {
    long[] oldWords = words;
    words = spareWords;
    spareWords = oldWords;
    int[] oldOffsets = offsets;
    offsets = spareOffsets;
    spareOffsets = oldOffsets;
  }

  private void insertionSort(int from, int to) {
    for (int i = from + 1; i < to; i++) {
      long word = words[i];
      int offset = offsets[i];
      int place = i;
      for (; place > from && Long.compareUnsigned(words[place - 1], word) > 0; place--) {
        words[place] = words[place - 1];
        offsets[place] = offsets[place - 1];
      }
      words[place] = word;
      offsets[place] = offset;
    }
  }

  private void pushTies(int from, int to, int depth) {
    int start = from;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || words[i] != words[start]) {
        if (i - start > 1 && Entry.continues(words[start])) {
          push(start, i, depth);
        }
        start = i;
      }
    }
  }

  private void push(int from, int to, int depth) {
    if (to - from < 2) {
      return;
    }
    if (pendingCount == pending.length) {
      pending = Arrays.copyOf(pending, 2 * pendingCount);
    }
    pending[pendingCount++] = from;
    pending[pendingCount++] = to;
    pending[pendingCount++] = depth;
  }
}

package org.sluice.engine.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.sort.Part;

/**
 * What the parts so far have held of their last key, which the next part may go on with.
 *
 * @param spilled its first right entries
 * @param held the right entries after those
 * @param rights how many there are in all
 * @param matched whether a left entry has come, after which no right one can
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing changes the arrays, or compares groups.
record Group(byte[] key, List<Overflow.Block> spilled, byte[] held, long rights, boolean matched) {

  static Group of(byte[] key) {
    return new Group(key, List.of(), new byte[0], 0, false);
  }

  /** An entry's key, without its role. */
  static byte[] keyOf(Part part, int index) {
    return Arrays.copyOfRange(part.data(), part.keyStart(index), part.keyEnd(index) - 1);
  }

  /** Whether an entry has another key than the one before it. */
  static boolean startsAt(Part part, int index) {
    byte[] data = part.data();
    int start = part.keyStart(index);
    int before = part.keyStart(index - 1);
    int length = part.keyEnd(index) - start - 1;
    if (length != part.keyEnd(index - 1) - before - 1) {
      return true;
    }
    // Most keys are short, and a call to compare them would cost more than their whole row.
    return length < Long.BYTES
        ? ((Bytes.word(data, start) ^ Bytes.word(data, before))
                & ((1L << (Byte.SIZE * length)) - 1))
            != 0
        : !Arrays.equals(data, before, before + length, data, start, start + length);
  }

  boolean hasKeyOf(Part part, int index) {
    return Arrays.equals(key, keyOf(part, index));
  }

  /** This group with a part's entries from an index on, which all have its key. */
  Group plus(Part part, int from, Overflow overflow) {
    int to = from;
    while (to < part.count() && Role.of(part, to) == Role.RIGHT) {
      to++;
    }
    byte[] more = part.entries(from, to);
    byte[] all = Arrays.copyOf(held, held.length + more.length);
    System.arraycopy(more, 0, all, held.length, more.length);
    long count = rights + to - from;
    boolean hasLeft = to < part.count();
    if (overflow.fitsInMemory(all)) {
      return new Group(key, spilled, all, count, hasLeft);
    }
    var blocks = new ArrayList<>(spilled);
    blocks.add(overflow.write(all));
    return new Group(key, blocks, new byte[0], count, hasLeft);
  }
}

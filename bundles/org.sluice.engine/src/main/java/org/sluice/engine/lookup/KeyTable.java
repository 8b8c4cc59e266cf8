package org.sluice.engine.lookup;

import java.util.Arrays;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/**
 * A hash table from the keys of some pages to groups of entries. Building it brings the entries of
 * each key together.
 */
final class KeyTable {
  static final int NONE = -1;

  private final Pages pages;

  /** The lower half of a key's hash, above its group plus one; 0 where there is none. */
  private final long[] slots;

  /** The index of each group's first entry, and after them the number of entries. */
  private final int[] starts;

  private int groups;

  KeyTable(Pages pages, EntryLayout layout) {
    this.pages = pages;
    int count = pages.count();
    slots = new long[Integer.highestOneBit(count + count / 2 + 1) << 1];
    starts = new int[count + 1];
    var groupOf = new int[count];
    var entry = new Entry(layout);
    for (int index = 0; index < count; index++) {
      groupOf[index] = insert(index, pages.entry(index, entry).cell(EntryLayout.KEY));
    }
    starts[groups] = count;
    if (groups < count) {
      gather(groupOf, layout);
    }
  }

  static long hash(Texts keys, int row) {
    return Bytes.hash(keys.data(), keys.start(row), keys.end(row), 0);
  }

  /** The first slot that a hash may be in, for {@link #likely}. */
  long home(long hash) {
    return slots[homeOf(hash)];
  }

  /** The first group whose key has about this hash, or {@link #NONE}. */
  int likely(long hash, long home) {
    long slot = home;
    for (int next = homeOf(hash) + 1; slot != 0 && !agrees(slot, hash); next++) {
      slot = slots[next & (slots.length - 1)];
    }
    return groupIn(slot);
  }

  /** The group of a key, or {@link #NONE}. */
  int find(Texts keys, int row) {
    return groupIn(slots[placeOf(hash(keys, row), keys, row)]);
  }

  int start(int group) {
    // Without repeated keys the numbers agree, which spares a read from memory.
    return groups == pages.count() ? group : starts[group];
  }

  private int insert(int index, Texts key) {
    long hash = hash(key, 0);
    int place = placeOf(hash, key, 0);
    if (slots[place] == 0) {
      starts[groups++] = index;
      slots[place] = (hash << Integer.SIZE) | groups;
    }
    return groupIn(slots[place]);
  }

  /** The slot that holds a key, or the empty one that would. */
  private int placeOf(long hash, Texts keys, int row) {
    for (int next = homeOf(hash); ; next++) {
      int place = next & (slots.length - 1);
      long slot = slots[place];
      if (slot == 0
          || (agrees(slot, hash)
              && pages.hasKey(pages.address(starts[groupIn(slot)]), keys, row))) {
        return place;
      }
    }
  }

  /** A counting sort by group, which keeps the order of arrival. */
  private void gather(int[] groupOf, EntryLayout layout) {
    Arrays.fill(starts, 0);
    for (int group : groupOf) {
      starts[group]++;
    }
    for (int group = 1; group <= groups; group++) {
      starts[group] += starts[group - 1];
    }
    var addresses = new long[groupOf.length];
    for (int index = groupOf.length - 1; index >= 0; index--) {
      addresses[--starts[groupOf[index]]] = pages.address(index);
    }
    if (layout.ordersMatches()) {
      var sort = new MatchSort(pages, layout);
      for (int group = 0; group < groups; group++) {
        sort.sort(addresses, starts[group], starts[group + 1]);
      }
    }
    pages.rearrange(addresses);
  }

  private int homeOf(long hash) {
    return (int) Math.unsignedMultiplyHigh(hash, slots.length);
  }

  private static boolean agrees(long slot, long hash) {
    return (int) (slot >>> Integer.SIZE) == (int) hash;
  }

  private static int groupIn(long slot) {
    return (int) slot - 1;
  }
}

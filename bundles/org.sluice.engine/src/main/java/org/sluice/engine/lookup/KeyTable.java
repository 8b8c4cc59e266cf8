package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.function.LongPredicate;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;

/**
 * A hash table from the keys of some pages to groups of entries. Building it brings the entries of
 * each key together.
 *
 * <p>If no key is repeated, an entry's address stands for both its group and its index, so that a
 * lookup reads memory only twice: the slot, and the entry.
 */
final class KeyTable {
  static final long NONE = -1;

  /** What so many keys have fetched is still in the nearest cache when it is used. */
  static final int LOT = 128;

  private static final long GROUP_MASK = (1L << Pages.ADDRESS_BITS) - 1;

  private final Pages pages;

  /** Some bits of a key's hash, above its group plus one; 0 where there is none. */
  private final long[] slots;

  /** The index of each group's first entry, and after them the number of entries. */
  private final int[] starts;

  private int groups;
  private boolean byAddress;

  KeyTable(Pages pages, EntryLayout layout) {
    this.pages = pages;
    int count = pages.count();
    slots = new long[Integer.highestOneBit(count + count / 2 + 1) << 1];
    starts = new int[count + 1];
    var groupOf = new int[count];
    var hashes = new long[LOT];
    var homes = new long[LOT];
    for (int from = 0; from < count; from += LOT) {
      int size = Math.min(LOT, count - from);
      pages.hashKeys(from, size, hashes);
      fetchHomes(hashes, size, homes);
      insert(from, size, hashes, groupOf);
    }
    starts[groups] = count;
    if (groups < count) {
      gather(groupOf, layout);
    } else {
      useAddresses();
    }
  }

  static long hash(byte[] data, int from, int to) {
    return Bytes.hash(data, from, to, 0);
  }

  /** Reads the first slot that each hash may be in. No read waits for another, or for a test. */
  void fetchHomes(long[] hashes, int count, long[] homes) {
    for (int i = 0; i < count; i++) {
      homes[i] = slots[homeOf(hashes[i])];
    }
  }

  /** The first group whose key has about this hash, or {@link #NONE}. */
  long likely(long hash, long home) {
    long slot = home;
    for (int next = homeOf(hash) + 1; slot != 0 && !agrees(slot, hash); next++) {
      slot = slots[next & (slots.length - 1)];
    }
    return groupIn(slot);
  }

  /** The group of a key, or {@link #NONE}. */
  long find(long hash, Texts keys, int row) {
    return groupIn(slots[placeOf(hash, address -> pages.hasKey(address, keys, row))]);
  }

  /** The index of a group's first entry. */
  long start(long group) {
    return byAddress ? group : starts[(int) group];
  }

  /** The index after that of its last. */
  long end(long group) {
    return byAddress ? group + 1 : starts[(int) group + 1];
  }

  long address(long index) {
    return byAddress ? index : pages.address((int) index);
  }

  private void insert(int from, int count, long[] hashes, int[] groupOf) {
    for (int index = from; index < from + count; index++) {
      long hash = hashes[index - from];
      long own = pages.address(index);
      int place = placeOf(hash, address -> pages.haveSameKey(address, own));
      if (slots[place] == 0) {
        starts[groups++] = index;
        slots[place] = tagOf(hash) | groups;
      }
      groupOf[index] = (int) groupIn(slots[place]);
    }
  }

  /** The slot that holds a key, or the empty one that would. */
  private int placeOf(long hash, LongPredicate isKeyAt) {
    for (int next = homeOf(hash); ; next++) {
      int place = next & (slots.length - 1);
      long slot = slots[place];
      if (slot == 0 || (agrees(slot, hash) && isKeyAt.test(address(start(groupIn(slot)))))) {
        return place;
      }
    }
  }

  private void useAddresses() {
    for (int place = 0; groups > 0 && place < slots.length; place++) {
      long slot = slots[place];
      // Half the slots are empty, which a test would guess wrongly, and then wait for memory.
      long filled = -(slot & GROUP_MASK) >>> (Long.SIZE - 1);
      long address = pages.address((int) ((slot & GROUP_MASK) - filled));
      slots[place] = (slot & ~GROUP_MASK) | ((address + 1) * filled);
    }
    byAddress = true;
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

  /** The best bits of a hash that have no part in its home. */
  private static long tagOf(long hash) {
    return (hash << Integer.SIZE) & ~GROUP_MASK;
  }

  private static boolean agrees(long slot, long hash) {
    return (slot & ~GROUP_MASK) == tagOf(hash);
  }

  private static long groupIn(long slot) {
    return (slot & GROUP_MASK) - 1;
  }
}

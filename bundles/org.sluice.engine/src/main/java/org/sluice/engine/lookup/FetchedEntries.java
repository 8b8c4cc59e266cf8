package org.sluice.engine.lookup;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.resource.Resources;

/**
 * Entries that stay in their database. The keys of a batch that the cache lacks are fetched
 * together. If they ever match too much to hold, the whole set is copied to a temporary file
 * instead.
 */
public final class FetchedEntries implements Entries {
  private static final long MOST_BYTES_PER_FETCH = 16 << 20;
  private static final int BYTES_PER_KEY = 160;
  private static final int BYTES_PER_ENTRY = 24;

  private final EntryLayout layout;
  private final Origin origin;
  private final Resources run;
  private final long cacheBytes;

  /** The least recently used come first. A key without entries is remembered too. */
  private final LinkedHashMap<ByteBuffer, List<byte[]>> cache = new LinkedHashMap<>();

  private long cached;
  private volatile @Nullable Entries copy;

  /** Where the entries come from. */
  public interface Origin {
    EntryFeed all();

    /** All the entries of some keys, and perhaps others. */
    EntryFeed among(List<byte[]> keys);
  }

  public FetchedEntries(EntryLayout layout, Origin origin, Resources run) {
    this.layout = layout;
    this.origin = origin;
    this.run = run;
    this.cacheBytes = Reservation.ofCache(run.memory());
  }

  @Override
  public long size() {
    return copied().size();
  }

  @Override
  public Cursor cursor() {
    return new Fetching();
  }

  @Override
  public void close() {
    Entries made = copy;
    if (made != null) {
      made.close();
    }
  }

  private synchronized Entries copied() {
    Entries made = copy;
    if (made == null) {
      made = SpilledEntries.write(origin.all(), run);
      copy = made;
    }
    return made;
  }

  private @Nullable List<byte[]> recall(ByteBuffer key) {
    synchronized (cache) {
      List<byte[]> entries = cache.remove(key);
      if (entries != null) {
        cache.put(key, entries);
      }
      return entries;
    }
  }

  private void remember(ByteBuffer key, List<byte[]> entries) {
    synchronized (cache) {
      if (cache.putIfAbsent(key, entries) == null) {
        cached += weight(key, entries);
      }
      while (cached > cacheBytes) {
        Map.Entry<ByteBuffer, List<byte[]>> oldest = cache.pollFirstEntry();
        cached -= weight(oldest.getKey(), oldest.getValue());
      }
    }
  }

  private static long weight(ByteBuffer key, List<byte[]> entries) {
    long bytes = BYTES_PER_KEY + (long) key.capacity();
    for (byte[] entry : entries) {
      bytes += BYTES_PER_ENTRY + entry.length;
    }
    return bytes;
  }

  /** Holds the entries of one batch's keys, whatever the cache drops meanwhile. */
  private final class Fetching implements Cursor {
    private final Entry entry = new Entry(layout);
    private final List<byte[]> held = new ArrayList<>();
    private final Map<ByteBuffer, Run> runs = new HashMap<>();
    private final Rows missing = new Rows();
    private @Nullable Cursor inCopy;

    /** Some of the held entries. */
    private record Run(int from, int to) {
      static final Run PENDING = new Run(0, 0);
    }

    @Override
    public Entry entry(long index) {
      return inCopy != null ? inCopy.entry(index) : entry.at(held.get((int) index), 0);
    }

    @Override
    public void find(Rows rows, Texts keys, Matches matches, Consumer<Rows> found) {
      if (copy != null || !hold(rows, keys, matches)) {
        inCopy = inCopy != null ? inCopy : copied().cursor();
        inCopy.find(rows, keys, matches, found);
        return;
      }
      for (int i = 0; i < rows.count(); i++) {
        Run own = requireNonNull(runs.get(keyOf(keys, rows.get(i))));
        matches.set(rows.get(i), own.from(), own.to());
      }
      found.accept(rows);
    }

    /** Gets the entries of the rows' keys, unless they are too many. */
    private boolean hold(Rows rows, Texts keys, Matches scratch) {
      held.clear();
      runs.clear();
      missing.clear(rows.count());
      var wanted = new ArrayList<byte[]>();
      for (int i = 0; i < rows.count(); i++) {
        ByteBuffer key = keyOf(keys, rows.get(i));
        if (runs.putIfAbsent(key, Run.PENDING) == null) {
          List<byte[]> known = recall(key);
          if (known == null) {
            missing.add(rows.get(i));
            wanted.add(keys.bytes(rows.get(i)));
          } else {
            hold(key, known);
          }
        }
      }
      return wanted.isEmpty() || fetch(wanted, keys, scratch);
    }

    private void hold(ByteBuffer key, List<byte[]> entries) {
      runs.put(key, new Run(held.size(), held.size() + entries.size()));
      held.addAll(entries);
    }

    /** What comes back is matched here again, as a server may take unequal keys for equal. */
    private boolean fetch(List<byte[]> wanted, Texts keys, Matches matches) {
      Entries fetched =
          LoadedEntries.load(
              origin.among(wanted), Reservation.ofAtMost(MOST_BYTES_PER_FETCH)::grow);
      if (fetched == null) {
        return false;
      }
      Cursor cursor = fetched.cursor();
      cursor.find(missing, keys, matches, _ -> {});
      for (int i = 0; i < missing.count(); i++) {
        int row = missing.get(i);
        var entries = new ArrayList<byte[]>((int) matches.count(row));
        for (int match = 0; match < matches.count(row); match++) {
          entries.add(cursor.entry(matches.first(row) + match).copy());
        }
        ByteBuffer key = ByteBuffer.wrap(wanted.get(i));
        hold(key, entries);
        remember(key, entries);
      }
      return true;
    }

    private static ByteBuffer keyOf(Texts keys, int row) {
      return ByteBuffer.wrap(keys.bytes(row));
    }
  }
}

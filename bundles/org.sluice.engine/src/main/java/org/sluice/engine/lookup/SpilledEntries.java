package org.sluice.engine.lookup;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sort.PartSize;
import org.sluice.engine.sort.Payload;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;

/** Entries in a temporary file, sorted by key. Finding one takes a read of a block or two. */
public final class SpilledEntries implements Entries {
  private static final PartSize PART_SIZE = new PartSize(1 << 19, 1 << 13);
  private static final long MOST_SORT_MEMORY = 64L << 20;

  private final EntryLayout layout;
  private final Blocks blocks;

  private SpilledEntries(EntryLayout layout, Blocks blocks) {
    this.layout = layout;
    this.blocks = blocks;
  }

  /** Reads a feed and closes it. */
  public static SpilledEntries write(EntryFeed feed, Resources run) {
    try (feed) {
      var blocks = new Blocks(run.temp(), Reservation.ofCache(run.memory()));
      try {
        if (feed.layout().keyed()) {
          addSorted(feed, blocks, run);
        } else {
          while (feed.next()) {
            blocks.add(feed.rows(), feed.cells());
          }
        }
      } catch (RuntimeException failure) {
        blocks.close();
        throw failure;
      }
      return new SpilledEntries(feed.layout(), blocks);
    }
  }

  @Override
  public long size() {
    return blocks.count();
  }

  @Override
  public Cursor cursor() {
    return new OnDisk();
  }

  @Override
  public void close() {
    blocks.close();
  }

  private static void addSorted(EntryFeed feed, Blocks blocks, Resources run) {
    var crew = new Crew(1);
    long memory = Math.min(MOST_SORT_MEMORY, run.memory().unreserved());
    try (var sorter = new Sorter(crew, () -> memory, run.temp(), PART_SIZE)) {
      var loader = new Loader(feed, sorter);
      for (crew.run(_ -> loader); sorter.isFull(); crew.run(_ -> loader)) {
        sorter.spill();
      }
      Texts[] cells = feed.layout().newColumns();
      var rows = new Rows();
      sorter.drain(
          _ ->
              (_, part) -> {
                Payload.view(part, 0, part.count(), cells);
                blocks.add(rows.all(part.count()), cells);
              });
    }
  }

  /** Takes a feed's batches to the sorter, until that is full. */
  private static final class Loader implements Worker {
    private final EntryFeed feed;
    private final Sorter sorter;
    private final EntryOrder order;
    private final Texts keys = new Texts();

    Loader(EntryFeed feed, Sorter sorter) {
      this.feed = feed;
      this.sorter = sorter;
      this.order = new EntryOrder(feed.layout());
    }

    @Override
    public boolean take() {
      return !sorter.isFull() && feed.next();
    }

    @Override
    public void finish(Ticket ticket) {
      Rows rows = feed.rows();
      keys.reset(rows.count() == 0 ? 0 : rows.get(rows.count() - 1) + 1);
      for (int i = 0; i < rows.count(); i++) {
        order.put(feed.cells(), rows.get(i), keys);
      }
      sorter.add(0, ticket, rows, keys, feed.cells());
    }
  }

  /** Holds one block at a time. */
  private final class OnDisk implements Cursor {
    private final List<Blocks.Start> starts = blocks.starts();
    private final Entry entry = new Entry(layout);
    private byte[] data = Bytes.allocate(0);
    private int[] offsets = {};
    private long from;
    private long to;

    @Override
    public Entry entry(long index) {
      if (index < from || index >= to) {
        load(Bisection.first(0, starts.size(), i -> starts.get((int) i).index() > index) - 1);
      }
      return entry.at(data, offsets[(int) (index - from)]);
    }

    @Override
    public void find(Rows rows, Texts keys, Matches matches, Consumer<Rows> found) {
      for (int i = 0; i < rows.count(); i++) {
        int row = rows.get(i);
        matches.set(row, firstAtLeast(keys, row, 0), firstAtLeast(keys, row, 1));
      }
      found.accept(rows);
    }

    /** The first entry whose key, compared with the row's, gives at least this result. */
    private long firstAtLeast(Texts keys, int row, int order) {
      long after = Bisection.first(0, starts.size(), i -> compare((int) i, keys, row) >= order);
      if (after == 0) {
        return 0;
      }
      load(after - 1);
      return Bisection.first(from, to, i -> entry(i).compare(EntryLayout.KEY, keys, row) >= order);
    }

    private int compare(int block, Texts keys, int row) {
      byte[] key = starts.get(block).key();
      return Arrays.compareUnsigned(
          key, 0, key.length, keys.data(), keys.start(row), keys.end(row));
    }

    private void load(long block) {
      if (to == blocks.end((int) block)) {
        return;
      }
      data = blocks.read((int) block, data);
      from = starts.get((int) block).index();
      to = blocks.end((int) block);
      if (offsets.length < to - from) {
        offsets = new int[2 * (int) (to - from)];
      }
      for (int i = 1; i < to - from; i++) {
        offsets[i] = entry.at(data, offsets[i - 1]).end();
      }
    }
  }
}

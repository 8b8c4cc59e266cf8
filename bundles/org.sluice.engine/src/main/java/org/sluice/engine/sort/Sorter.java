package org.sluice.engine.sort;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;

/**
 * Takes keyed entries from a crew's threads, and hands them back in order.
 *
 * <p>The caller ends its round when the sorter {@linkplain #isFull is full}, has it {@linkplain
 * #spill spill}, and starts another.
 */
public final class Sorter implements AutoCloseable {
  /** The most that a merge's windows and its threads' two copies of them take together. */
  private static final long MERGE_MEMORY = 48L << 20;

  private final Crew crew;
  private final LongSupplier memory;
  private final Path temp;
  private final PartSize partSize;
  private final Pile pile;
  private final List<Part> parts = new ArrayList<>();
  private final LongAdder drained = new LongAdder();
  private @Nullable SpillFile spilled;
  private long spilledEntries;

  /** The memory may shrink while entries come in, as sets are loaded. */
  public Sorter(Crew crew, LongSupplier memory, Path temp, PartSize partSize) {
    this.crew = crew;
    this.memory = memory;
    this.temp = temp;
    this.partSize = partSize;
    this.pile = new Pile(crew, memory.getAsLong(), partSize);
    for (int thread = 0; thread < crew.size(); thread++) {
      parts.add(new Part());
    }
  }

  /** Adds an entry for each row. Every batch of a round comes here, and ties keep their order. */
  public void add(int thread, Ticket ticket, Rows rows, Texts keys, Texts[] payload) {
    Part batch = parts.get(thread);
    batch.clear();
    batch.append(rows, keys, payload);
    pile.add(ticket, batch);
  }

  /** Adds blocks of whole entries, as another sorter's parts held them, and spills as it must. */
  public void addAll(Iterator<byte[]> blocks) {
    do {
      crew.run(thread -> new Loader(blocks, parts.get(thread)));
    } while (blocks.hasNext() && makeRoom());
  }

  public long entries() {
    return spilledEntries + pile.entries();
  }

  public boolean isFull() {
    return pile.bytes() >= memory.getAsLong();
  }

  /** The entries that have been handed back so far. Any thread may ask. */
  public long drained() {
    return drained.sum();
  }

  /** Spills if memory is full, and says whether it was. */
  public boolean makeRoom() {
    boolean full = isFull();
    if (full) {
      spill();
    }
    return full;
  }

  /** Moves the entries in memory to disk, as a sorted run. */
  public void spill() {
    if (spilled == null) {
      spilled = new SpillFile(temp, crew);
    }
    spilledEntries += pile.entries();
    spilled.addRun(consumers -> pile.drain(parts, consumers));
  }

  /** Hands every entry, in sorted parts, to the consumers of the crew's threads. */
  public void drain(IntFunction<PartConsumer> own) {
    IntFunction<PartConsumer> consumers = thread -> counting(own.apply(thread));
    if (spilled == null) {
      pile.drain(parts, consumers);
      return;
    }
    spill();
    pile.release();
    SpillFile file = spilled;
    for (var groups = groups(file.runs()); groups.size() > 1; groups = groups(file.runs())) {
      file = mergeEach(file, groups);
    }
    new Merge(file, file.runs(), partSize).drain(crew, parts, consumers);
  }

  @Override
  public void close() {
    if (spilled != null) {
      spilled.close();
    }
  }

  private PartConsumer counting(PartConsumer consumer) {
    return (ticket, part) -> {
      int count = part.count();
      consumer.accept(ticket, part);
      drained.add(count);
    };
  }

  private SpillFile mergeEach(SpillFile file, List<List<SpillFile.Run>> groups) {
    try (file) {
      var merged = new SpillFile(temp, crew);
      spilled = merged;
      for (List<SpillFile.Run> group : groups) {
        merged.addRun(consumers -> new Merge(file, group, partSize).drain(crew, parts, consumers));
      }
      return merged;
    }
  }

  /** Neighbouring runs, as many at a time as there is memory to merge, but at least two. */
  private List<List<SpillFile.Run>> groups(List<SpillFile.Run> runs) {
    long allowed = Math.min(memory.getAsLong(), MERGE_MEMORY) / (2L * crew.size() + 1);
    var groups = new ArrayList<List<SpillFile.Run>>();
    long needed = 0;
    for (SpillFile.Run run : runs) {
      long window = Math.max(Merge.SMALLEST_WINDOW, run.largestEntry());
      if (groups.isEmpty() || (needed + window > allowed && groups.getLast().size() > 1)) {
        groups.add(new ArrayList<>());
        needed = 0;
      }
      groups.getLast().add(run);
      needed += window;
    }
    return groups;
  }

  private final class Loader implements Worker {
    private final Iterator<byte[]> blocks;
    private final Part batch;

    Loader(Iterator<byte[]> blocks, Part batch) {
      this.blocks = blocks;
      this.batch = batch;
    }

    @Override
    public boolean take() {
      if (isFull() || !blocks.hasNext()) {
        return false;
      }
      byte[] block = blocks.next();
      batch.clear();
      batch.extend(block, 0, block.length);
      return true;
    }

    @Override
    public void finish(Ticket ticket) {
      pile.add(ticket, batch);
    }
  }
}

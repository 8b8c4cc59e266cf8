package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.work.Crew;

/** The entries that all the threads have folded their records into. */
public final class Fold {
  static final int TABLE_BITS = 8;
  static final int TABLES = 1 << TABLE_BITS;

  /** The queues, with the entries that they may add, take at most this part of the memory. */
  private static final int QUEUES_PART = 4;

  private static final int SHORT_QUEUE = 128;
  private static final int QUEUE_GROWTH = 4;

  private final Crew crew;
  private final FoldLayout layout;
  private final long tableMemory;
  private final int longestQueue;
  private final AtomicLong bytes = new AtomicLong();
  private final List<FoldTable> tables;
  private final Map<Integer, Backlog> backlogs = new ConcurrentHashMap<>();

  public Fold(Crew crew, long memory, List<Expr.Aggregate> aggregates) {
    this.crew = crew;
    layout = FoldLayout.of(aggregates);
    tables = Stream.generate(() -> new FoldTable(layout)).limit(TABLES).toList();
    tableMemory = memory - memory / QUEUES_PART;
    long queued = memory / QUEUES_PART / (layout.recordBytes() + layout.entryBytes());
    longestQueue = (int) Math.max(1, queued / TABLES / crew.size());
  }

  static int tableOf(long word) {
    return (int) (Identities.hash(word) >>> (Long.SIZE - TABLE_BITS));
  }

  /** One thread's way in, for the records of a batch. There is a part for each aggregate. */
  public Folder folder(int thread, Batch batch, List<Texts> identifying, List<Folder.Part> parts) {
    Backlog backlog = backlogs.computeIfAbsent(thread, _ -> new Backlog(this));
    return new Folder(layout, backlog, batch, identifying, parts);
  }

  public boolean isFull() {
    return bytes.get() > tableMemory;
  }

  /** Hands over the entries, while no thread adds any, and is empty afterwards. */
  public void drain(Consumer<List<EntryPage>> consumer) {
    List<Backlog> waiting = List.copyOf(backlogs.values());
    crew.runEach(waiting.size(), _ -> (_, index) -> waiting.get(index).mergeAll());
    var pages = new ArrayList<EntryPage>();
    tables.forEach(table -> pages.addAll(EntryPage.of(table, layout)));
    consumer.accept(pages);
    bytes.set(0);
    tables.forEach(FoldTable::clear);
  }

  FoldLayout layout() {
    return layout;
  }

  FoldTable table(int index) {
    return tables.get(index);
  }

  void grow(long moreBytes) {
    bytes.addAndGet(moreBytes);
  }

  /** The records that a queue should take: as many as its table has entries, in a few steps. */
  int queueLength() {
    long wanted = Math.max(SHORT_QUEUE, bytes.get() / layout.entryBytes() / TABLES);
    int length = longestQueue;
    while (length / QUEUE_GROWTH >= wanted) {
      length /= QUEUE_GROWTH;
    }
    return length;
  }
}

package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.work.Crew;

/** The entries that all the threads have folded their records into. */
public final class Fold {
  static final int TABLE_BITS = 6;
  static final int TABLES = 1 << TABLE_BITS;

  private static final int LONGEST_QUEUE = 1 << 16;

  /** The queues take at most this part of the memory, and a quarter of what the tables do. */
  private static final int QUEUES_PART = 16;

  private final Crew crew;
  private final long memory;
  private final AtomicLong bytes = new AtomicLong();
  private final List<FoldTable> tables =
      Stream.generate(() -> new FoldTable(bytes)).limit(TABLES).toList();
  private final List<Folder> folders = new CopyOnWriteArrayList<>();

  public Fold(Crew crew, long memory) {
    this.crew = crew;
    this.memory = memory;
  }

  /** One thread's way in, for the records of a batch. */
  public Folder folder(Batch batch, List<Texts> identifying, List<Folder.Part> parts) {
    var folder = new Folder(this, batch, identifying, parts);
    folders.add(folder);
    return folder;
  }

  public boolean isFull() {
    return bytes.get() > memory;
  }

  /** Hands over the entries, while no thread adds any, and is empty afterwards. */
  public void drain(Consumer<List<EntryPage>> consumer) {
    crew.runEach(folders.size(), _ -> (_, index) -> folders.get(index).flush(1));
    var pages = new ArrayList<EntryPage>();
    tables.forEach(table -> pages.addAll(table.pages()));
    consumer.accept(pages);
    bytes.set(0);
    tables.forEach(FoldTable::clear);
  }

  FoldTable table(int index) {
    return tables.get(index);
  }

  /** How long a queue grows before it is merged. A small fold is near at hand, and needs none. */
  int queueBytes() {
    return Math.clamp(
        Math.min(bytes.get() / 4, memory / QUEUES_PART) / TABLES / crew.size(), 1, LONGEST_QUEUE);
  }
}

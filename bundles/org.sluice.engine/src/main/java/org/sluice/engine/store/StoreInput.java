package org.sluice.engine.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.plan.Input;
import org.sluice.engine.read.BatchReader;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.read.Reading;
import org.sluice.engine.source.Location;
import org.sluice.engine.work.Ticket;

/** The files or tables of one input section that a store reads, one after another. */
public final class StoreInput implements InputRecords {
  private final Input input;
  private final List<Location> locations;
  private final int firstIndex;
  private final Reading reading;
  private final Function<Location, RecordSource> sources;
  private final Trimming trimming;
  private final List<String> remarks = new ArrayList<>();
  private final AtomicLong records = new AtomicLong();
  private volatile @Nullable Open open;
  private int opened;
  private boolean cutShort;

  /** A source, and its index among the files of the run. */
  record Open(RecordSource source, int index) {}

  /** The first index is that of the first location, among the files of the run. */
  public StoreInput(
      Input input,
      List<Location> locations,
      int firstIndex,
      Reading reading,
      Function<Location, RecordSource> sources) {
    this.input = input;
    this.locations = locations;
    this.firstIndex = firstIndex;
    this.reading = reading;
    this.sources = sources;
    this.trimming = new Trimming(Location.skipsOf(input, locations), reading.crew().turnstile());
  }

  @Override
  public BatchReader reader(Batch batch) {
    return new StoreReader(this, input.stored(), batch);
  }

  @Override
  public boolean hasMore() {
    return open != null || opened < locations.size();
  }

  @Override
  public boolean wasCutShort() {
    return cutShort;
  }

  @Override
  public long skipped() {
    return trimming.skipped();
  }

  @Override
  public List<String> remarks() {
    return remarks.stream().distinct().toList();
  }

  /** Ends the present source. */
  @Override
  public void close() {
    Open ended = open;
    open = null;
    if (ended != null) {
      remarks.addAll(ended.source().remarks());
      remarks.addAll(ended.source().strayRows(input));
      ended.source().close();
    }
  }

  /** The source to take from, or null at the end. One thread at a time calls this. */
  @Nullable Open current() {
    cutShort = hasMore() && reading.sample().isFull(records.get(), 0);
    if (!hasMore() || cutShort) {
      return null;
    }
    if (open == null) {
      open = new Open(sources.apply(locations.get(opened)), firstIndex + opened++);
    }
    return open;
  }

  /** Selects the records of a batch that go on. */
  void trim(Ticket ticket, Open from, RecordBatch batch) {
    records.addAndGet(batch.size());
    trimming.apply(ticket, from, batch);
  }
}

package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;

/** The entries that are in memory, in the order in which they came. */
final class Pile {
  private final Crew crew;
  private final PartSize partSize;
  private final Slabs slabs;
  private final List<Lane> lanes = new ArrayList<>();
  private final AtomicLong entries = new AtomicLong();

  Pile(Crew crew, long memory, PartSize partSize) {
    this.crew = crew;
    this.partSize = partSize;
    this.slabs = new Slabs(memory);
    for (int thread = 0; thread < crew.size(); thread++) {
      lanes.add(new Lane(slabs, partSize));
    }
  }

  void add(int thread, Ticket ticket, Rows rows, Texts keys, Texts[] payload) {
    lanes.get(thread).add(ticket, rows, keys, payload);
    entries.addAndGet(rows.count());
  }

  long entries() {
    return entries.get();
  }

  /** The memory that the pile takes once it is being sorted. */
  long bytes() {
    return slabs.takenBytes() + entries.get() * Long.BYTES;
  }

  /** Sorts the entries into parts, and is empty afterwards. */
  void drain(List<Workspace> workspaces, IntFunction<PartConsumer> consumers) {
    var segments = new ArrayList<Segment>();
    lanes.forEach(lane -> segments.addAll(lane.segments()));
    segments.sort(Comparator.comparingLong(segment -> segment.batch));
    byte[][] buffers = new byte[segments.size()][];
    Arrays.setAll(buffers, i -> segments.get(i).slab);
    var splitters = new Splitters(segments, buffers, partSize);
    List<Stripe> stripes = Stripe.of(segments, slabs.size() / Long.BYTES);
    crew.runEach(
        stripes.size(),
        thread ->
            (_, stripe) ->
                stripes
                    .get(stripe)
                    .order(segments, splitters, slabs, workspaces.get(thread).scratch));
    crew.runEach(
        splitters.buckets(),
        thread -> {
          Workspace workspace = workspaces.get(thread);
          PartConsumer consumer = consumers.apply(thread);
          return (ticket, bucket) -> {
            collect(stripes, bucket, buffers, workspace.sort);
            consumer.accept(ticket, workspace.sorted(buffers, splitters.depthOf(bucket)));
          };
        });
    lanes.forEach(Lane::clear);
    slabs.recycle();
    entries.set(0);
  }

  /** Gives up the memory of an empty pile. */
  void release() {
    slabs.release();
  }

  private static void collect(List<Stripe> stripes, int bucket, byte[][] buffers, RadixSort sort) {
    int count = 0;
    for (Stripe stripe : stripes) {
      count += stripe.count(bucket);
    }
    sort.reset(buffers, count);
    for (Stripe stripe : stripes) {
      stripe.addBucket(bucket, sort);
    }
  }
}

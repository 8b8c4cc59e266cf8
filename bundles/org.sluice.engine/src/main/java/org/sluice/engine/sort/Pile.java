package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/** The entries that are in memory. Slabs are used again, so that spilling leaves no garbage. */
final class Pile {
  private static final int SMALLEST_SLAB = 1 << 14;
  private static final int USUAL_SLAB = 1 << 21;
  private static final int LARGEST_SLAB = 1 << 24;

  /** With a smaller share of each slab, collecting a bucket would mostly wait for memory. */
  private static final int SMALLEST_SHARE = 256;

  private final Crew crew;
  private final Turnstile turnstile;
  private final int slabSize;
  private final KeySample sample;
  private final SortedBatches sorted = new SortedBatches();
  private final List<Slab> slabs = new ArrayList<>();
  private final Queue<Slab> free = new ConcurrentLinkedQueue<>();
  private final Map<Integer, Slab> spares = new ConcurrentHashMap<>();
  private final AtomicLong bytes = new AtomicLong();
  private long entries;

  Pile(Crew crew, long memory, PartSize partSize) {
    this.crew = crew;
    this.turnstile = crew.turnstile();
    this.slabSize =
        (int)
            Math.max(
                Math.clamp(memory / 32, SMALLEST_SLAB, USUAL_SLAB),
                Math.min(memory / 4096, LARGEST_SLAB));
    this.sample = new KeySample(partSize);
  }

  /** Takes a batch's entries. Only their place is settled in turn; they are copied side by side. */
  void add(Ticket ticket, Part batch) {
    boolean inOrder = sorted.admits(batch);
    turnstile.enter(ticket);
    Slab slab = withRoomFor(batch.size());
    int at = slab.reserve(batch.size());
    sample.add(batch, Splitters.place(slabs.size() - 1, at));
    sorted.add(batch, inOrder, slab, at);
    entries += batch.count();
    boolean growing = at == 0 && slabs.size() > 1;
    turnstile.leave(ticket);
    System.arraycopy(batch.data(), 0, slab.data(), at, batch.size());
    // New memory is slow to get, so the next slab is made while no thread waits for it.
    if (growing && free.isEmpty()) {
      free.add(new Slab(slabSize));
    }
  }

  long entries() {
    return entries;
  }

  /** The memory that the pile takes, with what its sample and its table of buckets take at most. */
  long bytes() {
    return bytes.get() + bytes.get() / 32;
  }

  /** Sorts the entries into the threads' parts, and is empty afterwards. */
  void drain(List<Part> parts, IntFunction<PartConsumer> consumers) {
    if (sorted.areAll()) {
      handOn(sorted.count(), sorted::collect, parts, consumers);
    } else {
      sort(parts, consumers);
    }
    clear();
  }

  /** Gives up the memory of an empty pile. */
  void release() {
    free.clear();
    spares.clear();
  }

  private void sort(List<Part> parts, IntFunction<PartConsumer> consumers) {
    var splitters = new Splitters(sample.splitters(slabSize / SMALLEST_SHARE));
    crew.runEach(
        slabs.size(),
        thread -> {
          var search = new BucketSearch(splitters);
          return (_, index) ->
              slabs
                  .get(index)
                  .regroup(index, search, spares.computeIfAbsent(thread, _ -> new Slab(slabSize)));
        });
    ObjIntConsumer<Part> sorting =
        (part, bucket) -> {
          collect(bucket, part);
          part.sort(splitters.depthOf(bucket));
        };
    handOn(splitters.buckets(), sorting, parts, consumers);
  }

  /** Has the threads fill so many parts, each by its index, and hand them on. */
  private void handOn(
      int count,
      ObjIntConsumer<Part> filling,
      List<Part> parts,
      IntFunction<PartConsumer> consumers) {
    crew.runEach(
        count,
        thread -> {
          Part part = parts.get(thread);
          PartConsumer consumer = consumers.apply(thread);
          return (ticket, index) -> {
            filling.accept(part, index);
            consumer.accept(ticket, part);
          };
        });
  }

  private Slab withRoomFor(int size) {
    if (slabs.isEmpty() || !slabs.getLast().hasRoom(size)) {
      Slab slab = free.poll();
      for (long owed = (long) size - slabSize; owed > 0; owed -= slabSize) {
        // A large slab takes the place of as many free ones.
        free.poll();
        slab = null;
      }
      slabs.add(slab == null ? new Slab(Math.max(size, slabSize)) : slab);
      bytes.addAndGet(slabs.getLast().capacity());
    }
    return slabs.getLast();
  }

  private void collect(int bucket, Part part) {
    part.clear();
    for (Slab slab : slabs) {
      slab.addBucket(bucket, part);
    }
  }

  private void clear() {
    for (Slab slab : slabs) {
      slab.clear();
      if (slab.capacity() == slabSize) {
        free.add(slab);
      }
    }
    slabs.clear();
    sample.clear();
    sorted.clear();
    bytes.set(0);
    entries = 0;
  }
}

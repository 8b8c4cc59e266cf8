package org.sluice.engine.aggregate;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.resource.Reservation;
import org.sluice.engine.work.Blob;

/**
 * An aggregate over all the records since its last break, or over the last few of them.
 *
 * <p>A window is a queue of two stacks, so that a record can leave it without being subtracted: the
 * newer records are merged as they come, and each older one is kept merged with those after it.
 */
final class Accumulator {
  /** An array's header and padding, and its place in a list. */
  private static final int BYTES_PER_ENTRY = 28;

  private final Expr.Aggregate aggregate;
  private final Room room;
  private final int window;
  private final Tally ofNewer;
  private final Tally scratch;
  private final List<byte[]> newer = new ArrayList<>();
  private final List<byte[]> older = new ArrayList<>();

  private long held;

  /** How many of the records in a window are not those of a {@link Tail}. */
  private int own;

  private boolean restarted;

  /** The memory of a window, which its copies share. It is never given back. */
  private static final class Room {
    private final Reservation memory;
    private long size;

    Room(Reservation memory) {
      this.memory = memory;
    }

    boolean holds(long bytes) {
      if (bytes > size && memory.grow(bytes - size)) {
        size = bytes;
      }
      return bytes <= size;
    }
  }

  Accumulator(Expr.Aggregate aggregate, Reservation memory) {
    this(aggregate, new Room(memory));
  }

  private Accumulator(Expr.Aggregate aggregate, Room room) {
    this.aggregate = aggregate;
    this.room = room;
    this.window = aggregate.window();
    this.ofNewer = Tally.of(aggregate);
    this.scratch = Tally.of(aggregate);
  }

  Accumulator copy() {
    var copy = new Accumulator(aggregate, room);
    copy.held = held;
    copy.own = own;
    copy.restarted = restarted;
    copy.ofNewer.merge(ofNewer);
    copy.newer.addAll(newer);
    copy.older.addAll(older);
    return copy;
  }

  void clear() {
    ofNewer.clear();
    restarted = true;
    if (held > 0) {
      newer.clear();
      older.clear();
      held = 0;
      own = 0;
    }
  }

  /** Starts after the records of a tail, which are older than any that will be added. */
  void resume(Tail earlier) {
    earlier.tallies().forEach(tally -> older.add(hold(scratch.read(tally.bytes()))));
  }

  /** That of the records which were added here. */
  Tail tail() {
    var tallies = new ArrayList<Blob>();
    Tally sum = Tally.of(aggregate);
    for (byte[] share : newer.reversed()) {
      sum.merge(scratch.read(share));
      tallies.add(new Blob(sum.bytes()));
    }
    for (int i = 0; tallies.size() < own; i++) {
      sum.read(older.get(i)).merge(ofNewer);
      tallies.add(new Blob(sum.bytes()));
    }
    return new Tail(
        sum instanceof NumberTally,
        aggregate.statistic(),
        window,
        restarted,
        window == 0 ? List.of(new Blob(ofNewer.bytes())) : tallies);
  }

  void add(Tally share) {
    ofNewer.merge(share);
    if (window > 0) {
      newer.add(hold(share));
      own = Math.min(own + 1, window);
      if (newer.size() + older.size() > window) {
        dropOldest();
      }
    }
  }

  void put(Texts out, int row) {
    if (older.isEmpty()) {
      ofNewer.put(out, row);
    } else {
      scratch.read(older.getLast()).merge(ofNewer);
      scratch.put(out, row);
    }
  }

  private void dropOldest() {
    if (older.isEmpty()) {
      ofNewer.clear();
      while (!newer.isEmpty()) {
        ofNewer.merge(scratch.read(release(newer)));
        older.add(hold(ofNewer));
      }
      ofNewer.clear();
    }

    release(older);
  }

  private byte[] hold(Tally tally) {
    held += BYTES_PER_ENTRY + tally.size();
    if (!room.holds(held)) {
      throw new JobFailure(
          aggregate.at()
              + ": RUNNING "
              + window
              + " holds its records in memory, and these need more --memory");
    }
    return tally.bytes();
  }

  private byte[] release(List<byte[]> stack) {
    byte[] tally = stack.removeLast();
    held -= BYTES_PER_ENTRY + tally.length;
    return tally;
  }
}

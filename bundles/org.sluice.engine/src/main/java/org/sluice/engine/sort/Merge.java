package org.sluice.engine.sort;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;

/**
 * Merges spilled runs. In turn, each thread takes from every run the entries up to the first key
 * that any window ends with, and sorts them while the next thread takes its own.
 */
final class Merge {
  /** A smaller read would waste the disk's time. */
  static final int SMALLEST_WINDOW = 1 << 14;

  private final List<RunWindow> windows = new ArrayList<>();

  Merge(SpillFile file, List<SpillFile.Run> runs, PartSize partSize) {
    int window =
        Math.max(Math.min(SMALLEST_WINDOW, partSize.bytes()), 2 * partSize.bytes() / runs.size());
    for (SpillFile.Run run : runs) {
      windows.add(new RunWindow(file, run, window));
    }
  }

  void drain(Crew crew, List<Part> parts, IntFunction<PartConsumer> consumers) {
    crew.run(thread -> new Stretch(parts.get(thread), consumers.apply(thread)));
  }

  /** For each run, how many entries cannot be preceded by any that is still on disk. */
  private int[] nextCounts() {
    int bound = -1;
    for (int run = 0; run < windows.size(); run++) {
      RunWindow window = windows.get(run);
      window.refill();
      if (window.hasMore() && (bound < 0 || window.endsBefore(windows.get(bound)))) {
        bound = run;
      }
    }
    int[] counts = new int[windows.size()];
    for (int run = 0; run < counts.length; run++) {
      RunWindow window = windows.get(run);
      counts[run] =
          bound < 0 ? window.remaining() : window.countUpTo(windows.get(bound), run <= bound);
    }
    return counts;
  }

  private final class Stretch implements Worker {
    private final Part part;
    private final PartConsumer consumer;

    Stretch(Part part, PartConsumer consumer) {
      this.part = part;
      this.consumer = consumer;
    }

    @Override
    public boolean take() {
      int[] counts = nextCounts();
      part.clear();
      for (int run = 0; run < counts.length; run++) {
        windows.get(run).take(counts[run], part);
      }
      return part.size() > 0;
    }

    /** The entries lie in the order of their runs, so the stable sort keeps ties as they came. */
    @Override
    public void finish(Ticket ticket) {
      part.sort(0);
      consumer.accept(ticket, part);
    }
  }
}

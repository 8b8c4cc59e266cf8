package org.sluice.engine.sort;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/** Sorted runs on disk, end to end. */
final class SpillFile implements AutoCloseable {
  private final StripedFile file;
  private final Turnstile turnstile;
  private final List<Run> runs = new ArrayList<>();
  private int largestEntry;

  /** A stretch of the file. */
  record Run(long start, long end, int largestEntry) {}

  SpillFile(Path folder, Crew crew) {
    this.file = new StripedFile(folder);
    this.turnstile = crew.turnstile();
  }

  List<Run> runs() {
    return runs;
  }

  /** Writes as one run the parts that a sort hands to its threads' consumers. */
  void addRun(Consumer<IntFunction<PartConsumer>> sort) {
    long start = file.size();
    largestEntry = 0;
    sort.accept(_ -> new Appender());
    runs.add(new Run(start, file.size(), largestEntry));
  }

  void read(long position, byte[] buffer, int at, int length) {
    file.read(position, buffer, at, length);
  }

  @Override
  public void close() {
    file.close();
  }

  private final class Appender implements PartConsumer {
    private byte[] ordered = Bytes.allocate(0);

    @Override
    public void accept(Ticket ticket, Part part) {
      ordered = Bytes.grow(ordered, part.size());
      part.copyTo(ordered);
      int largest = part.largestEntry();
      turnstile.enter(ticket);
      long position = file.reserve(part.size());
      largestEntry = Math.max(largestEntry, largest);
      turnstile.leave(ticket);
      file.write(position, ordered, part.size());
    }
  }
}

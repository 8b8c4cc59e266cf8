package org.sluice.engine.sort;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/**
 * Sorted runs in one temporary file. Only its owner can read it, and where the system allows it has
 * no name from the start, so that even a killed run leaves nothing.
 */
final class SpillFile implements AutoCloseable {
  private final Path folder;
  private final FileChannel channel;
  private final Turnstile turnstile;
  private final List<Run> runs = new ArrayList<>();
  private long size;
  private int largestEntry;

  /** A stretch of the file. */
  record Run(long start, long end, int largestEntry) {}

  SpillFile(Path folder, Crew crew) {
    this.folder = folder;
    this.turnstile = crew.turnstile();
    try {
      Path file = Files.createTempFile(folder, "sluice-", ".spill");
      channel =
          FileChannel.open(
              file,
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  List<Run> runs() {
    return runs;
  }

  /** Writes as one run the parts that a sort hands to its threads' consumers. */
  void addRun(Consumer<IntFunction<PartConsumer>> sort) {
    long start = size;
    largestEntry = 0;
    sort.accept(_ -> new Appender());
    runs.add(new Run(start, size, largestEntry));
  }

  void read(long position, byte[] buffer, int at, int length) {
    try {
      for (int done = 0; done < length; ) {
        int read =
            channel.read(
                ByteBuffer.wrap(buffer, at + done, Math.min(length - done, Bytes.MOST_PER_CALL)),
                position + done);
        if (read < 0) {
          throw new EOFException();
        }
        done += read;
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException _) {
      // Nothing in the file is wanted any more.
    }
  }

  private JobFailure failure(IOException cause) {
    return JobFailure.of(
        folder.toString(), "use it for the sort's temporary file (see --temp)", cause);
  }

  private final class Appender implements PartConsumer {
    private byte[] ordered = Bytes.allocate(0);

    @Override
    public void accept(Ticket ticket, Part part) {
      ordered = Bytes.grow(ordered, part.size());
      part.copyTo(ordered);
      int largest = part.largestEntry();
      turnstile.enter(ticket);
      try {
        Bytes.write(Channels.newOutputStream(channel), ordered, 0, part.size());
      } catch (IOException e) {
        throw failure(e);
      }
      size += part.size();
      largestEntry = Math.max(largestEntry, largest);
      turnstile.leave(ticket);
    }
  }
}

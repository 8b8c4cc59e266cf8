package org.sluice.spark.task;

import java.lang.ref.Reference;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.util.LongAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.work.Blob;
import org.sluice.engine.work.Crew;

/**
 * One attempt at a task, as Spark pulls it: the blocks that it emits, and last its result. The
 * engine pushes, so it works on a thread of its own.
 */
final class Attempt implements Iterator<byte[]> {
  private static final int WAITING_BLOCKS = 4;
  private static final long PATIENCE_MILLIS = 100;

  private final BlockingQueue<Message> messages = new ArrayBlockingQueue<>(WAITING_BLOCKS);
  private final Crew crew = new Crew(1);
  private final TaskContext context = TaskContext.get();
  private final LongAccumulator done;
  private final long bytes;
  private volatile boolean over;

  private sealed interface Message {}

  private record Block(Blob bytes, boolean last) implements Message {}

  private record Failure(Throwable cause) implements Message {}

  Attempt(Envelope envelope, Task<?> task, Iterator<byte[]> blocks, LongAccumulator done) {
    this.done = done;
    this.bytes = task.bytes();
    Bench bench =
        envelope.open().bench(crew, blocks, block -> send(new Block(new Blob(block), false)));
    context.addTaskCompletionListener((TaskCompletionListener) _ -> end());
    Thread.ofPlatform().name("sluice-task").daemon().start(() -> work(task, bench, envelope));
  }

  @Override
  public boolean hasNext() {
    return !over;
  }

  @Override
  public byte[] next() {
    if (over) {
      throw new NoSuchElementException();
    }
    return switch (receive()) {
      case Block(Blob block, boolean last) -> {
        over = last;
        done.add(last ? bytes : 0);
        yield block.bytes();
      }
      case Failure(Error error) -> throw error;
      case Failure(Throwable cause) -> throw (RuntimeException) cause;
    };
  }

  private void work(Task<?> task, Bench bench, Envelope envelope) {
    try (var _ = bench.setup().resources()) {
      send(new Block(new Blob(Wire.pack(Crew.withDeepStack(() -> task.run(bench)))), true));
    } catch (RuntimeException | Error e) {
      send(new Failure(e));
    } finally {
      // Its workplace is closed once nothing refers to it.
      Reference.reachabilityFence(envelope);
    }
  }

  /** Once the attempt is over, nobody listens. */
  private void send(Message message) {
    try {
      boolean taken = false;
      while (!over && !taken) {
        taken = messages.offer(message, PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw JobFailure.cancelled();
    }
  }

  /** Spark may kill a task without interrupting its thread. */
  private Message receive() {
    try {
      while (!context.isInterrupted()) {
        Message message = messages.poll(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        if (message != null) {
          return message;
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    throw new TaskKilledException();
  }

  private void end() {
    over = true;
    crew.cancel();
  }
}

package org.sluice.spark.task;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.LongAccumulator;
import org.sluice.engine.failure.JobFailure;

/** Runs the tasks of one run on Spark. When it is closed, Spark keeps nothing of the run. */
public final class Cluster implements AutoCloseable {
  private final JavaSparkContext context;
  private final String tag = "sluice-" + UUID.randomUUID();
  private final Envelope envelope;
  private final Opener opener;
  private final List<JavaRDD<byte[]>> kept = new ArrayList<>();
  private final Set<JavaRDD<byte[]>> shuffled = new HashSet<>();
  private volatile boolean cancelled;

  /**
   * What some tasks gave.
   *
   * @param blocks a partition for each, which lies on its executor's disk
   */
  public record Kept<R>(List<R> results, JavaRDD<byte[]> blocks) {}

  /** Takes from a result what does not depend on the executor. */
  @FunctionalInterface
  public interface Gist<R> extends Serializable {
    Serializable of(R result);
  }

  /** Starts an attempt, on an executor. */
  private record Opener(Broadcast<Envelope> envelope, LongAccumulator done)
      implements Serializable {
    Iterator<byte[]> start(byte[] task, Iterator<byte[]> blocks) {
      return new Attempt(envelope.value(), Wire.unpack(task, Task.class), blocks, done);
    }
  }

  /** The calling thread is the one that runs the tasks. */
  public Cluster(JavaSparkContext context, Brief brief) {
    this.context = context;
    this.envelope = new Envelope(brief);
    this.opener = new Opener(context.broadcast(envelope), context.sc().longAccumulator());
    context.addJobTag(tag);
    context.setCallSite(brief.job().options().script());
  }

  /** Returns the tasks' results, in their order. */
  public <R extends Serializable> List<R> run(List<? extends Task<R>> tasks, Class<R> type) {
    return tasks.isEmpty() ? List.of() : results(() -> attempts(tasks).collect(), type);
  }

  /**
   * Runs tasks that emit blocks. Spark makes those again that it loses.
   *
   * @param gist what a task's result must then have in common with its first
   */
  public <R extends Serializable> Kept<R> keep(
      List<? extends Task<R>> tasks, Class<R> type, Gist<R> gist) {
    JavaRDD<byte[]> attempts = attempts(tasks).persist(StorageLevel.DISK_ONLY());
    kept.add(attempts);
    List<R> results = results(() -> attempts.mapPartitions(Messages::last).collect(), type);
    List<Serializable> gists = results.stream().map(gist::of).toList();
    return new Kept<>(
        results,
        attempts.mapPartitionsWithIndex(
            (task, messages) ->
                Messages.allButLast(
                    messages, last -> gist.of(Wire.unpack(last, type)).equals(gists.get(task))),
            false));
  }

  /** Runs tasks on the blocks of some partitions, which are given by their indexes. */
  public <R extends Serializable> List<R> runOn(
      JavaRDD<byte[]> blocks, SortedMap<Integer, ? extends Task<R>> tasks, Class<R> type) {
    shuffled.add(blocks);
    var packed = new HashMap<Integer, byte[]>();
    tasks.forEach((partition, task) -> packed.put(partition, Wire.pack(task)));
    Opener own = opener;
    JavaRDD<byte[]> attempts =
        blocks.mapPartitionsWithIndex(
            (partition, each) -> own.start(requireNonNull(packed.get(partition)), each), false);
    int[] partitions = tasks.keySet().stream().mapToInt(Integer::intValue).toArray();
    return results(
        () -> Stream.of(attempts.collectPartitions(partitions)).map(List::getLast).toList(), type);
  }

  /** The bytes of the tasks that have ended. Any thread may ask. */
  public long done() {
    return opener.done().sum();
  }

  public void resetDone() {
    opener.done().reset();
  }

  /** From any thread. */
  public void cancel() {
    cancelled = true;
    if (!context.sc().isStopped()) {
      context.cancelJobsWithTag(tag);
    }
  }

  /** It waits for Spark, as a context that stops in the middle of this prints stack traces. */
  @Override
  public void close() {
    envelope.close();
    try {
      context.removeJobTag(tag);
      shuffled.forEach(blocks -> blocks.rdd().cleanShuffleDependencies(true));
      kept.forEach(blocks -> blocks.unpersist(true));
      opener.envelope().unpersist(true);
    } catch (Exception _) {
      // The context has stopped, or an executor has gone, and has taken its blocks along.
    }
  }

  private JavaRDD<byte[]> attempts(List<? extends Task<?>> tasks) {
    Opener own = opener;
    return context
        .parallelize(tasks.stream().map(Wire::pack).toList(), tasks.size())
        .flatMap(task -> own.start(task, Collections.emptyIterator()));
  }

  private <R> List<R> results(Supplier<List<byte[]>> job, Class<R> type) {
    if (cancelled) {
      throw JobFailure.cancelled();
    }
    List<byte[]> packed;
    try {
      packed = job.get();
    } catch (Exception e) {
      // Scala throws checked exceptions that it does not declare.
      throw failureOf(e);
    }
    return packed.stream().map(result -> Wire.unpack(result, type)).toList();
  }

  private static JobFailure failureOf(Exception thrown) {
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      if (cause instanceof JobFailure own) {
        return own;
      }
    }
    String message = String.valueOf(thrown.getMessage()).lines().findFirst().orElse("");
    var failure = new JobFailure("Spark could not run the job: " + message);
    failure.addSuppressed(thrown);
    return failure;
  }
}

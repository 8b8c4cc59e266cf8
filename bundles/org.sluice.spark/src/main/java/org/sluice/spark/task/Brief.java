package org.sluice.spark.task;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Job;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.work.Blob;

/**
 * All that an executor is told of a run. It holds keys, so it travels only in a broadcast.
 *
 * @param found the keys, seeds and connections that the job names
 * @param lineEnd that of the machine which started the run
 */
public record Brief(
    Job job, Occasion occasion, Map<Object, Object> found, Files files, Means means, String lineEnd)
    implements Serializable {
  /**
   * What the run reads and writes.
   *
   * @param directory where relative names start
   * @param sources for each input section
   * @param sets the contents of set files, by their names
   * @param hadoop null if the run names no URL
   */
  public record Files(
      String directory,
      List<List<Source>> sources,
      Map<String, Blob> sets,
      Map<String, SliceTargets.Stage> stages,
      @Nullable SerializableConfiguration hadoop)
      implements Serializable {}

  /**
   * One file of an input.
   *
   * @param name what messages call it
   * @param path where its bytes are; null for generated records
   */
  public record Source(Address address, String name, @Nullable String path, long size)
      implements Serializable {}

  /**
   * What a task may use.
   *
   * @param memory at most, however large the executor
   * @param slots the tasks that an executor runs at once; 0 for one on each of its cores
   * @param temp null for a folder that Spark chooses
   */
  public record Means(long memory, Limits limits, int slots, @Nullable String temp)
      implements Serializable {}

  @Override
  public String toString() {
    return job.options().script();
  }
}

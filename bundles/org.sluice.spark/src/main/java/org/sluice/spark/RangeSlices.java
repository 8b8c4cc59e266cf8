package org.sluice.spark;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.spark.api.java.JavaRDD;
import org.sluice.engine.run.SliceResult;
import org.sluice.engine.work.Carry;
import org.sluice.spark.task.Bench;
import org.sluice.spark.task.Cluster;
import org.sluice.spark.task.Task;

/** The slices that sort a range of keys each, and deliver what comes of it. */
final class RangeSlices implements Slices {
  private final JavaRDD<byte[]> ranges;
  private final Cluster cluster;
  private final long bytes;

  private record Writing(long bytes, Carry carry) implements Task<SliceResult> {
    @Override
    public SliceResult run(Bench bench) {
      return bench.slice(carry, null, pipeline -> pipeline.write(bench.blocks()));
    }
  }

  /**
   * @param ranges a partition of blocks for each
   * @param bytes what all of them count for in the run's progress
   */
  RangeSlices(JavaRDD<byte[]> ranges, Cluster cluster, long bytes) {
    this.ranges = ranges;
    this.cluster = cluster;
    this.bytes = bytes;
  }

  @Override
  public int count() {
    return ranges.getNumPartitions();
  }

  @Override
  public long records(int slice) {
    return 0;
  }

  @Override
  public List<SliceResult> attempt(SortedMap<Integer, Carry> carries) {
    var tasks = new TreeMap<Integer, Writing>();
    carries.forEach((slice, carry) -> tasks.put(slice, new Writing(bytes / count(), carry)));
    return cluster.runOn(ranges, tasks, SliceResult.class);
  }
}

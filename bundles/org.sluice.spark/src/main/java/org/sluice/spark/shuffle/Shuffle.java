package org.sluice.spark.shuffle;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Job;
import org.sluice.spark.task.Sizes;
import scala.Tuple2;

/** The sorted blocks of a job's pieces, on their way to the ranges. */
public final class Shuffle {
  private final boolean needed;
  private final Bounds bounds;

  /** For each set of blocks, the numbers of the pieces that count, by their partitions. */
  private final Map<JavaRDD<byte[]>, Map<Integer, Integer>> sources = new LinkedHashMap<>();

  private int pieces;

  private static final class ByRange extends Partitioner {
    private final int ranges;

    ByRange(int ranges) {
      this.ranges = ranges;
    }

    @Override
    public int numPartitions() {
      return ranges;
    }

    @Override
    public int getPartition(Object key) {
      return Dealer.rangeOf((Long) key);
    }
  }

  public Shuffle(Job job) {
    this.needed = !(job.action() instanceof Action.Report || job.action() instanceof Action.Check);
    this.bounds = new Bounds(job);
  }

  /** Whether the job sorts or joins. */
  public boolean isNeeded() {
    return needed;
  }

  /** Adds the next piece, whose blocks are a partition. */
  public void add(JavaRDD<byte[]> blocks, int partition, List<KeySample> samples) {
    if (pieces == Dealer.MOST_PIECES) {
      throw new JobFailure("a sort or a join on Spark takes a million files at most");
    }
    sources.computeIfAbsent(blocks, _ -> new HashMap<>()).put(partition, pieces);
    bounds.add(pieces++, samples);
  }

  /** A partition for each range, with its blocks in the order of their pieces. */
  public JavaRDD<byte[]> ranges(Sizes sizes) {
    List<Bound> starts = bounds.choose(sizes);
    JavaRDD<Tuple2<Long, byte[]>> cuts =
        sources.entrySet().stream()
            .map(source -> cuts(source.getKey(), source.getValue(), starts))
            .reduce(JavaRDD::union)
            .orElseThrow();
    return JavaPairRDD.fromJavaRDD(cuts)
        .repartitionAndSortWithinPartitions(new ByRange(starts.size() + 1))
        .values();
  }

  private static JavaRDD<Tuple2<Long, byte[]>> cuts(
      JavaRDD<byte[]> blocks, Map<Integer, Integer> pieces, List<Bound> starts) {
    return blocks.mapPartitionsWithIndex(
        (partition, each) -> {
          Integer piece = pieces.get(partition);
          return piece == null
              ? Collections.emptyIterator()
              : new Dealer(starts, piece).dealAll(each);
        },
        false);
  }
}

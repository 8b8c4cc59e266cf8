package org.sluice.spark;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.run.Assembly;
import org.sluice.engine.run.Progress;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.run.Spread;
import org.sluice.engine.work.Carry;
import org.sluice.spark.hadoop.HadoopVolumes;
import org.sluice.spark.shuffle.Shuffle;
import org.sluice.spark.split.Cutting;
import org.sluice.spark.task.Brief;
import org.sluice.spark.task.Cluster;
import org.sluice.spark.task.Sizes;

/**
 * Takes a job through Spark: its inputs piece by piece and then, if it sorts, its keys by range.
 */
final class Driver implements Spread {
  private final Supplier<JavaSparkContext> spark;
  private final RunSettings settings;
  private final HadoopVolumes volumes;
  private volatile @Nullable Cluster cluster;
  private volatile boolean cancelled;
  private volatile long total = Progress.UNKNOWN;

  Driver(Supplier<JavaSparkContext> spark, RunSettings settings, HadoopVolumes volumes) {
    this.spark = spark;
    this.settings = settings;
    this.volumes = volumes;
  }

  @Override
  public Carry run(Assembly assembly, Runnable whenRead) {
    Brief brief = brief(assembly);
    JavaSparkContext context = spark.get();
    try (var own = new Cluster(context, brief)) {
      cluster = own;
      if (cancelled) {
        throw JobFailure.cancelled();
      }
      var sizes = Sizes.of(context);
      var settling = new Settling(assembly);
      var shuffle = new Shuffle(brief.job());
      var cutting = new Cutting(brief, own, sizes);
      total = cutting.bytes();
      for (int input = 0; input < brief.job().inputs().size(); input++) {
        read(cutting.waves(input), settling, own, shuffle);
      }
      if (shuffle.isNeeded()) {
        own.resetDone();
        whenRead.run();
        settling.settle(new RangeSlices(shuffle.ranges(sizes), own, total));
      }
      return settling.carry();
    }
  }

  @Override
  public void cancel() {
    cancelled = true;
    Cluster running = cluster;
    if (running != null) {
      running.cancel();
    }
  }

  Progress progress(Progress.Phase phase) {
    Cluster running = cluster;
    return new Progress(phase, running == null ? 0 : Math.min(running.done(), total), total);
  }

  /**
   * On the run's crew, which a cancel does not wait for: Spark starts slowly, and a pipe may block.
   */
  private Brief brief(Assembly assembly) {
    var brief = new AtomicReference<Brief>();
    Runnable briefing =
        () -> brief.set(new Briefing(assembly, settings, spark.get(), volumes).brief());
    assembly.setup().reading().crew().runEach(1, _ -> (_, _) -> briefing.run());
    return requireNonNull(brief.get());
  }

  private static void read(
      Iterator<List<Cutting.Cut>> waves, Settling settling, Cluster cluster, Shuffle shuffle) {
    boolean full = false;
    while (!full && waves.hasNext()) {
      full = settling.settle(new PieceSlices(waves.next(), cluster, shuffle));
    }
  }
}

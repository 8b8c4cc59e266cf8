package org.sluice.spark;

import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.run.Progress;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.run.Summary;

/** One run of a plan on Spark. */
public final class SparkRun implements Run {
  /** The context is asked for only once the job is known to be fit, and is left open. */
  public SparkRun(Job job, RunSettings settings, Supplier<JavaSparkContext> spark) {}

  @Override
  public Summary execute() {
    throw new JobFailure("this build cannot run a job on Spark yet");
  }

  @Override
  public void cancel() {}

  @Override
  public Progress progress() {
    return new Progress(Progress.Phase.READING, 0, Progress.UNKNOWN);
  }
}

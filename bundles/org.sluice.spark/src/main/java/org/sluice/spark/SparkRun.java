package org.sluice.spark;

import java.util.function.Supplier;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Progress;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.run.Summary;
import org.sluice.spark.hadoop.HadoopVolumes;

/**
 * One run of a plan on Spark. This process finds the job's files, keys and sets, and commits its
 * targets; the executors process its records.
 */
public final class SparkRun implements Run {
  private final Job job;
  private final Driver driver;
  private final JobRun run;

  /** The context is asked for only once the job is known to be fit, and is left open. */
  public SparkRun(Job job, RunSettings settings, Supplier<JavaSparkContext> spark) {
    var context = new Context(spark);
    var volumes =
        new HadoopVolumes(settings.directory(), () -> context.get().hadoopConfiguration());
    this.job = job;
    this.driver = new Driver(context, settings, volumes);
    this.run =
        new JobRun(
            job,
            new RunSettings(
                settings.surroundings().reaching(volumes),
                settings.memory(),
                settings.threads(),
                settings.temp(),
                settings.standardInput(),
                settings.standardOutput(),
                settings.notes()),
            driver);
  }

  /**
   * Refuses a job that cannot be distributed. It opens nothing.
   *
   * @throws PlanException at the first section that is the reason
   */
  public static void refuseUnfit(Job job) {
    for (Input input : job.inputs()) {
      if (input.store() != null && input.store().isDatabase()) {
        throw unfit(input.at(), "/INFILE", input.store(), "a table cannot be read again in parts");
      }
    }
    for (Output output : job.outputs()) {
      StoreKind store = output.store();
      if (store != null && store.isDatabase()) {
        throw unfit(output.at(), "/OUTFILE", store, "many tasks cannot share one transaction");
      }
      if (store != null && store.isSpreadsheet()) {
        throw unfit(output.at(), "/OUTFILE", store, "a workbook cannot be written in parts");
      }
    }
    JobRun.requireAppendable(job);
  }

  @Override
  public Summary execute() {
    refuseUnfit(job);
    return run.execute();
  }

  @Override
  public void cancel() {
    run.cancel();
  }

  @Override
  public Progress progress() {
    Progress own = run.progress();
    return own.phase() == Progress.Phase.COMMITTING ? own : driver.progress(own.phase());
  }

  private static PlanException unfit(Span at, String statement, StoreKind store, String cause) {
    return new PlanException(
        at,
        statement
            + " with /PROCESS="
            + store
            + " cannot run on Spark, as "
            + cause
            + "; run this job without --spark, or let it use a file of text");
  }

  /** Asks its supplier once. */
  private static final class Context implements Supplier<JavaSparkContext> {
    private final Supplier<JavaSparkContext> supplier;
    private @Nullable JavaSparkContext context;

    Context(Supplier<JavaSparkContext> supplier) {
      this.supplier = supplier;
    }

    @Override
    public synchronized JavaSparkContext get() {
      if (context == null) {
        context = supplier.get();
      }
      return context;
    }
  }
}

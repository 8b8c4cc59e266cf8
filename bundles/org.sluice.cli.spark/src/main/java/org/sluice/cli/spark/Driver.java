package org.sluice.cli.spark;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.run.SparkOptions;
import org.sluice.cli.run.Venue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;
import org.sluice.spark.SparkRun;

/**
 * A process's Spark application. It starts when a job first needs it, and serves all later ones.
 */
public final class Driver implements Venue, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private @Nullable JavaSparkContext context;

  @Override
  public boolean isSpark() {
    return true;
  }

  @Override
  public void admit(Job job) {
    SparkRun.refuseUnfit(job);
  }

  @Override
  public Run prepare(Job job, RunSettings settings, SparkOptions options) {
    return new SparkRun(job, settings, () -> context(options, settings));
  }

  private synchronized JavaSparkContext context(SparkOptions options, RunSettings settings) {
    if (context == null) {
      context = start(Configuration.of(options, settings.temp()));
      if (!context.isLocal()) {
        noteIfStarved(context, settings.notes());
      }
    }
    return context;
  }

  private static JavaSparkContext start(SparkConf conf) {
    // Spark would show the call on its web page and in its event log, and a call may hold a key.
    System.clearProperty("sun.java.command");
    if (!conf.contains("spark.log.level")) {
      silenceLog(conf);
    }
    new Master(conf.get("spark.master")).requireAnswer();
    try {
      var started = new JavaSparkContext(conf);
      if (!started.isLocal()) {
        started.addJar(Driver.class.getProtectionDomain().getCodeSource().getLocation().toString());
      }
      return started;
    } catch (Exception refusal) { // Scala declares none of its exceptions.
      throw new JobFailure(conf.get("spark.master") + ": Spark did not start: " + reason(refusal));
    }
  }

  /** Under {@code spark-submit}, Spark's class loader is not this class's, and has its own log. */
  private static void silenceLog(SparkConf conf) {
    conf.log(); // Spark sets its log up at the first use, which would undo this.
    URL settings = requireNonNull(Driver.class.getResource("quiet-log.properties"));
    LoggerContext.getContext(SparkConf.class.getClassLoader(), false, null)
        .setConfigLocation(URI.create(settings.toString()));
  }

  private static String reason(Throwable problem) {
    return problem.getCause() == null
        ? requireNonNullElse(problem.getMessage(), problem.toString())
        : reason(problem.getCause());
  }

  /** Spark waits for executors without end, and says so only in its log. */
  private static void noteIfStarved(JavaSparkContext spark, Consumer<String> notes) {
    Runnable look =
        () -> {
          // The driver lists itself too.
          if (!spark.sc().isStopped() && spark.sc().statusTracker().getExecutorInfos().length < 2) {
            notes.accept(
                spark.master()
                    + " has given this run no executor yet; it needs a worker with free cores and memory");
          }
        };
    CompletableFuture.delayedExecutor(PATIENCE.toSeconds(), TimeUnit.SECONDS).execute(look);
  }

  @Override
  public synchronized void close() {
    if (context != null) {
      context.stop();
    }
  }
}

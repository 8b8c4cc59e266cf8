package org.sluice.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Budget;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.RunCounts;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.read.Reading;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.section.Observer;
import org.sluice.engine.set.Sets;
import org.sluice.engine.sink.Sink;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.source.Sources;
import org.sluice.engine.work.Crew;

/** One run of a plan, which this machine starts and commits. */
public final class JobRun implements Run {
  private final Job job;
  private final RunSettings settings;
  private final @Nullable Spread spread;
  private final Budget budget;
  private final Crew crew;
  private final Targets targets;
  private final LongAdder bytesRead = new LongAdder();
  private final Occasion occasion = Occasion.ofRun();
  private final Resources resources;
  private volatile long totalBytes = Progress.UNKNOWN;
  private volatile Progress.Phase phase = Progress.Phase.READING;
  private volatile @Nullable Pipeline pipeline;
  private volatile boolean cancelled;
  private @Nullable AuditLog audit;

  public JobRun(Job job, RunSettings settings) {
    this(job, settings, null);
  }

  /**
   * @param spread null to process the records on this machine
   */
  public JobRun(Job job, RunSettings settings, @Nullable Spread spread) {
    this.spread = spread;
    this.job = job;
    this.settings = settings;
    this.budget = Crew.withDeepStack(() -> Budget.of(job, settings.memory(), settings.threads()));
    this.crew = new Crew(budget.threads());
    this.targets =
        new Targets(
            settings.directory(), settings.surroundings().volumes(), settings.standardOutput());
    this.resources =
        new Resources(
            settings.surroundings(),
            job.options(),
            occasion,
            new Memory(budget.sortMemory()),
            settings.temp(),
            job.options().warnings() ? settings.notes() : _ -> {});
  }

  /**
   * Refuses an {@code /APPEND} to what can only be replaced.
   *
   * @throws PlanException if the job has one
   */
  public static void requireAppendable(Job job) {
    for (Output output : job.outputs()) {
      if (output.append()
          && output.address() instanceof Address.File
          && Targets.refusesAppends(output.path())) {
        throw new PlanException(
            output.at(), "/APPEND adds only to a file of this machine, not to a folder or a URL");
      }
    }
  }

  @Override
  public Summary execute() {
    try (resources;
        targets) {
      Summary summary = Crew.withDeepStack(this::run);
      recordInAudit("done", summary);
      return summary;
    } catch (JobFailure failure) {
      throw cancelled ? JobFailure.cancelled() : failure;
    } catch (PlanException mistake) {
      discardAudit();
      throw mistake;
    } catch (OutOfMemoryError _) {
      throw new JobFailure("the Java heap is full; run the job with a smaller --memory");
    } finally {
      recordInAudit(cancelled ? "cancelled" : "failed", null);
    }
  }

  /**
   * Runs an unsorted job in place of {@link #execute}, and opens none of its targets.
   *
   * @throws JobFailure if the run fails or is cancelled
   */
  public void inspect(Inspector inspector) {
    try (resources) {
      Crew.withDeepStack(
          () -> {
            var running = new Pipeline(setup(), new InspectorDelivery(inspector));
            running.run(() -> {});
            return running;
          });
    } catch (JobFailure failure) {
      throw cancelled ? JobFailure.cancelled() : failure;
    }
  }

  @Override
  public void cancel() {
    cancelled = true;
    crew.cancel();
    if (spread != null) {
      spread.cancel();
    }
    if (targets.abandon()) {
      recordInAudit("cancelled", null);
    }
  }

  @Override
  public Progress progress() {
    Pipeline running = pipeline;
    Progress.Phase now = phase;
    return now == Progress.Phase.WRITING && running != null
        ? new Progress(now, scaled(running.delivered(), running.sorted()), bytesRead.sum())
        : new Progress(now, bytesRead.sum(), totalBytes);
  }

  private long scaled(long done, long total) {
    return (long) ((double) done / Math.max(1, total) * bytesRead.sum());
  }

  private Summary run() {
    openAudit();
    Setup setup = setup();
    PathClashes.check(job, setup.sources(), targets, setup.reading().notes());
    Sets.of(job, resources).open();
    var delivery = new TargetDelivery(setup, targets);
    String statisticsPath = job.options().statisticsPath();
    Sink statistics =
        statisticsPath == null ? null : targets.open(statisticsPath, Targets.Mode.REPLACE);
    RunCounts counts = process(setup, delivery);
    delivery.finish();
    Summary summary = Summaries.of(job, counts, resources, delivery, elapsed());
    if (statistics != null) {
      String lineEnd = System.lineSeparator();
      statistics.write((String.join(lineEnd, summary.lines()) + lineEnd).getBytes(UTF_8));
    }
    enter(Progress.Phase.COMMITTING);
    targets.commit();
    return new Summary(summary.sections(), summary.duplicates(), summary.remarks(), elapsed());
  }

  private RunCounts process(Setup setup, TargetDelivery delivery) {
    Runnable whenRead = () -> enter(Progress.Phase.WRITING);
    enter(Progress.Phase.READING);
    if (spread != null) {
      var assembly = new Assembly(setup, targets, delivery);
      return assembly.finish(spread.run(assembly, whenRead));
    }
    var running = new Pipeline(setup, delivery);
    pipeline = running;
    running.run(whenRead);
    return running.counts();
  }

  private Setup setup() {
    var reading = Reading.of(job, crew, budget.limits(), Sample.EVERYTHING, resources::note);
    return new Setup(job, sources(), reading, resources, Observer.NONE);
  }

  private List<List<Location>> sources() {
    var all = new ArrayList<List<Location>>();
    long total = 0;
    for (Input input : job.inputs()) {
      var counted = new ArrayList<Location>();
      for (Location source :
          Sources.of(input, settings.surroundings().volumes(), settings.standardInput())) {
        total =
            total == Progress.UNKNOWN || source.size() == ByteSource.STREAM
                ? Progress.UNKNOWN
                : total + source.size();
        counted.add(source.counted(bytesRead::add));
      }
      all.add(counted);
    }
    totalBytes = total;
    return all;
  }

  private void enter(Progress.Phase next) {
    phase = next;
    if (job.options().monitor() > 0) {
      settings
          .notes()
          .accept(next.name().toLowerCase(Locale.ROOT) + ", after " + elapsed().toMillis() + " ms");
    }
  }

  private Duration elapsed() {
    return Duration.between(occasion.start(), Instant.now());
  }

  private synchronized void openAudit() {
    String path = job.options().auditPath();
    if (path != null) {
      audit = new AuditLog(path, job.options(), settings, occasion.start());
    }
  }

  /** The audit file may be the very one that clashes. */
  private synchronized void discardAudit() {
    if (audit != null) {
      audit.discard();
      audit = null;
    }
  }

  /** Only the first result is recorded. */
  private synchronized void recordInAudit(String result, @Nullable Summary summary) {
    if (audit != null) {
      audit.record(result, summary, settings.notes());
      audit = null;
    }
  }
}

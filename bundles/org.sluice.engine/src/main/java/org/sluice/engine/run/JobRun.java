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
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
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

/** One run of a plan on this machine. */
public final class JobRun implements Run {
  private final Job job;
  private final RunSettings settings;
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
    this.job = job;
    this.settings = settings;
    this.budget = Crew.withDeepStack(() -> Budget.of(job, settings.memory(), settings.threads()));
    this.crew = new Crew(budget.threads());
    this.targets = new Targets(settings.directory(), settings.standardOutput());
    this.resources =
        new Resources(
            settings.surroundings(),
            job.options(),
            occasion,
            new Memory(budget.sortMemory()),
            settings.temp(),
            job.options().warnings() ? settings.notes() : _ -> {});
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
    var running = new Pipeline(setup, delivery);
    pipeline = running;
    enter(Progress.Phase.READING);
    running.run(() -> enter(Progress.Phase.WRITING));
    delivery.finish();
    Summary summary = Summaries.of(job, running, delivery, elapsed());
    if (statistics != null) {
      String lineEnd = System.lineSeparator();
      statistics.write((String.join(lineEnd, summary.lines()) + lineEnd).getBytes(UTF_8));
    }
    enter(Progress.Phase.COMMITTING);
    targets.commit();
    return new Summary(summary.sections(), summary.duplicates(), summary.remarks(), elapsed());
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
      for (Location source : Sources.of(input, settings.directory(), settings.standardInput())) {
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

package org.sluice.engine.run;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.RunCounts;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.Volumes;
import org.sluice.engine.work.Carry;
import org.sluice.engine.work.Succession;

/** Puts the results of a run's slices together, into its targets and its counts. */
public final class Assembly {
  private final Setup setup;
  private final Job job;
  private final Targets targets;
  private final TargetDelivery delivery;
  private RunCounts counts;

  /** Binds the whole job once, so that its keys and sets are found before any slice starts. */
  Assembly(Setup setup, Targets targets, TargetDelivery delivery) {
    this.setup = setup;
    this.job = setup.job();
    this.targets = targets;
    this.delivery = delivery;
    Pipeline rehearsal = slice(Carry.NONE);
    rehearsal.rehearse();
    this.counts = rehearsal.counts();
  }

  public Setup setup() {
    return setup;
  }

  /** Creates a folder that goes when the run ends, beside a file. */
  public String folderBeside(String name) {
    return targets.folderBeside(name);
  }

  /**
   * Creates the folders in which slices write, and returns them by the names of their targets.
   *
   * @param elsewhere gives the folder for a target that needs none beside it; null to have one
   *     there
   */
  public Map<String, SliceTargets.Stage> stages(Function<String, @Nullable String> elsewhere) {
    var folders = new HashMap<String, String>();
    var stages = new HashMap<String, SliceTargets.Stage>();
    for (String name :
        Stream.concat(
                job.outputs().stream().map(Output::path), job.rejects().stream().map(Rejects::path))
            .toList()) {
      String identity = targets.identity(name);
      String folder = Targets.isFolder(name) ? null : elsewhere.apply(name);
      stages.put(
          name,
          new SliceTargets.Stage(
              identity,
              folder != null
                  ? folder
                  : folders.computeIfAbsent(identity, _ -> folderBeside(name))));
    }
    job.rejects().stream()
        .limit(1)
        .forEach(first -> stages.put(RejectJournal.NAME, stages.get(first.path())));
    return stages;
  }

  /** Whether a target is a pipe or a device, beside which nothing can be kept. */
  public boolean isStream(String name) {
    return targets.isStream(name);
  }

  /**
   * Takes the next slice.
   *
   * @throws JobFailure if the run ends there
   */
  public void take(SliceResult slice) {
    slice.notes().forEach(setup.resources()::note);
    slice.remarks().forEach(setup.resources()::remark);
    if (slice.header() != null) {
      setup.reading().header().join(slice.header());
    }
    Volumes volumes = setup.resources().surroundings().volumes();
    if (slice.rejects() != null) {
      RejectJournal.replay(job, volumes.of(slice.rejects()), slice.rejects(), delivery);
    }
    var parts = new HashMap<>(slice.parts());
    for (int i = 0; i < job.outputs().size(); i++) {
      String part = parts.remove(job.outputs().get(i).path());
      if (part != null) {
        delivery.destination(i).append(volumes.of(part), part);
      }
    }
    if (slice.failure() != null) {
      throw new JobFailure(slice.failure());
    }
    counts = counts.plus(slice.counts(), job);
  }

  /** Frees the space of an attempt that will not count. */
  public void discard(SliceResult slice) {
    for (String part : slice.parts().values()) {
      try {
        setup.resources().surroundings().volumes().of(part).delete(part);
      } catch (IOException _) {
        // It goes with its folder.
      }
    }
  }

  /** Writes what is due after the last slice, and returns the counts of all. */
  RunCounts finish(Carry carry) {
    Pipeline ending = slice(carry);
    ending.finish();
    return counts.plus(ending.counts(), job);
  }

  private Pipeline slice(Carry carry) {
    return Pipeline.ofSlice(setup, delivery, new Succession(setup.reading().crew(), carry), null);
  }
}

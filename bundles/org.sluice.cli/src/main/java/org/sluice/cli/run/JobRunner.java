package org.sluice.cli.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.sluice.cli.call.CancelOnSignal;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.Streams;
import org.sluice.cli.progress.ProgressDisplay;
import org.sluice.cli.progress.ProgressLines;
import org.sluice.cli.progress.ProgressWatch;
import org.sluice.cli.progress.TerminalBar;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.resource.StretchedKeys;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.run.Summary;
import org.sluice.engine.store.Stores;
import org.sluice.lang.Mode;
import org.sluice.stores.StoreCatalog;

/** Takes a script from its text to its summary. */
final class JobRunner {
  private final RunOptions options;
  private final Streams streams;

  JobRunner(RunOptions options, Streams streams) {
    this.options = options;
    this.streams = streams;
  }

  int run(Path script) {
    Optional<Job> plan = options.script.compile(script, Mode.RUN, streams.err()).plan();
    if (plan.isEmpty()) {
      return ExitStatus.WRONG;
    }
    run(plan.get(), script, new StoreCatalog(), new StretchedKeys());
    return ExitStatus.DONE;
  }

  /** Runs a script's plan, and prints its summary. */
  Summary run(Job job, Path script, Stores stores, StretchedKeys keys) {
    Summary summary =
        execute(
            seeded(job),
            Surroundings.of(options.script.directoryFor(script), stores).sharing(keys));
    if (!options.quiet) {
      summary.lines().forEach(streams.err()::println);
    }
    return summary;
  }

  private Job seeded(Job job) {
    return options.seed == null
        ? job
        : job.withOptions(job.options().withSeed(new Secret(options.seed)));
  }

  private Summary execute(Job job, Surroundings surroundings) {
    Optional<ProgressDisplay> display = displayFor(job);
    Consumer<String> notes = display.isPresent() ? display.get()::note : streams.err()::println;
    var settings =
        new RunSettings(
            surroundings,
            options.means.memory,
            options.means.threads,
            options.means.temp,
            streams.in(),
            streams.out(),
            options.quiet ? _ -> {} : notes);
    Run run = options.venue.prepare(job, settings, options.spark);
    try (var _ = new CancelOnSignal(run::cancel);
        var _ = display.map(shown -> new ProgressWatch(run::progress, shown)).orElse(null)) {
      return run.execute();
    }
  }

  private Optional<ProgressDisplay> displayFor(Job job) {
    if (options.progressLines) {
      return Optional.of(new ProgressLines(streams.err()));
    }
    if (streams.terminal() && !options.quiet && !mayWriteToTerminal(job)) {
      return Optional.of(new TerminalBar(streams.err()));
    }
    return Optional.empty();
  }

  /** A bar would be drawn across the records, also if they reach the screen through a pager. */
  private static boolean mayWriteToTerminal(Job job) {
    return job.outputs().stream().anyMatch(output -> output.path().equals(Output.STANDARD_OUTPUT))
        && !Files.isRegularFile(Path.of("/dev/stdout"));
  }
}

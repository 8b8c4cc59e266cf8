package org.sluice.cli.run;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.HelpOption;
import org.sluice.cli.call.Streams;
import org.sluice.lang.source.FileKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sluice run}. */
@Command(
    name = "run",
    description = {
      "Runs a job or a flow.",
      "A job's relative paths start at its own folder. Its targets change only if all of it succeeds.",
      "A flow checks all its scripts first, and stops at the first step that fails."
    },
    footer = {
      "  sluice run job.scl",
      "  sluice run job.scl -D REGION=north --memory 512m --temp /mnt/scratch",
      "  gunzip -c in.gz | sluice run filter.scl --quiet > out.txt",
      "  sluice run nightly.flow --from load",
      "  sluice run job.scl --spark spark://master:7077"
    })
public final class RunCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "JOB_OR_FLOW", description = "The script, or a .flow.")
  Path script = Path.of("");

  @Mixin RunOptions options;
  @Mixin FlowOptions flow = new FlowOptions();
  @Mixin HelpOption help = new HelpOption();

  public RunCommand(Streams streams, Venue venue) {
    this.streams = streams;
    this.options = new RunOptions(venue);
  }

  @Override
  public Integer call() {
    if (options.reportMistake(streams.err())) {
      return ExitStatus.WRONG;
    }
    if (FileKind.isFlow(script)) {
      return FlowRunner.run(script, options, flow, streams);
    }
    if (flow.from != null || flow.exclusive) {
      streams.err().println(script + ": --from and --exclusive are for flows");
      return ExitStatus.WRONG;
    }
    return new JobRunner(options, streams).run(script);
  }

  /** The options that only a flow takes. */
  static final class FlowOptions {
    @Option(
        names = "--from",
        paramLabel = "STEP",
        description = "Resumes a flow at the step with this id or name.")
    @Nullable String from;

    @Option(
        names = "--exclusive",
        description = "Fails if another exclusive run of the flow is under way.")
    boolean exclusive;
  }
}

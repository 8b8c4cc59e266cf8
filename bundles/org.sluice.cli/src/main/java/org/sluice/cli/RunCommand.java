package org.sluice.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = {
      "Runs a job.",
      "Its relative paths start at its own folder. Targets change only if all of it succeeds."
    },
    footer = {
      "  sluice run job.scl",
      "  sluice run job.scl -D REGION=north --memory 512m --temp /mnt/scratch",
      "  gunzip -c in.gz | sluice run filter.scl --quiet > out.txt"
    })
final class RunCommand implements Callable<Integer> {
  private final Streams streams;

  @Parameters(paramLabel = "JOB", description = "The script.")
  Path script = Path.of("");

  @Mixin RunOptions options = new RunOptions();
  @Mixin HelpOption help = new HelpOption();

  RunCommand(Streams streams) {
    this.streams = streams;
  }

  @Override
  public Integer call() {
    return new JobRunner(options, streams).run(script);
  }
}

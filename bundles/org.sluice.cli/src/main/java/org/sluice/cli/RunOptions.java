package org.sluice.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.run.RunSettings;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a run, the same for {@code sluice run} and {@code sortcl}. */
final class RunOptions {
  @Mixin ScriptOptions script = new ScriptOptions();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = MemorySize.class,
      description = "Memory for sorting, such as 512m or 4g. Default: a quarter of the machine's.")
  long memory = RunSettings.defaultMemory();

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Count.Threads.class,
      description = "Default: one for each processor.")
  int threads = RunSettings.defaultThreads();

  @Option(
      names = "--temp",
      paramLabel = "DIR",
      converter = ExistingFolder.class,
      description = "Where a sort puts what does not fit in memory. Default: $TMPDIR.")
  Path temp = RunSettings.defaultTemp();

  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      description =
          "Takes the place of /SEED. Other users can see a call, so prefer env:NAME or file:PATH.")
  @Nullable String seed;

  @Option(
      names = {"-q", "--quiet"},
      description = "Prints only errors and warnings.")
  boolean quiet;

  @Option(
      names = "--progress-lines",
      description = "Reports progress in lines that a program can read, in place of the bar.")
  boolean progressLines;
}

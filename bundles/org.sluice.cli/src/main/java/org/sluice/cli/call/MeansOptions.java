package org.sluice.cli.call;

import java.nio.file.Path;
import org.sluice.design.profile.Means;
import org.sluice.engine.run.RunSettings;
import picocli.CommandLine.Option;

/** What a command that reads whole sources may use. */
public final class MeansOptions {
  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = MemorySize.class,
      description = "Memory for sorting, such as 512m or 4g. Default: a quarter of the machine's.")
  public long memory = RunSettings.defaultMemory();

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Count.Threads.class,
      description = "Default: one for each processor.")
  public int threads = RunSettings.defaultThreads();

  @Option(
      names = "--temp",
      paramLabel = "DIR",
      converter = ExistingFolder.class,
      description = "Where a sort puts what does not fit in memory. Default: $TMPDIR.")
  public Path temp = RunSettings.defaultTemp();

  public Means means(Streams streams) {
    return new Means(memory, threads, temp, streams.err()::println);
  }
}

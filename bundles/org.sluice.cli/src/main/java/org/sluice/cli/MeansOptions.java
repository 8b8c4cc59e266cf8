package org.sluice.cli;

import java.nio.file.Path;
import org.sluice.design.profile.Means;
import org.sluice.engine.run.RunSettings;
import picocli.CommandLine.Option;

/** What a command that measures a whole source may use. */
final class MeansOptions {
  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = MemorySize.class,
      description = "Such as 512m or 4g. Default: a quarter of the machine's.")
  long memory = RunSettings.defaultMemory();

  @Option(
      names = "--threads",
      paramLabel = "N",
      converter = Count.Threads.class,
      description = "Default: one for each processor.")
  int threads = RunSettings.defaultThreads();

  Means means(Streams streams) {
    String temp = System.getenv().getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir"));
    return new Means(memory, threads, Path.of(temp), streams.err()::println);
  }
}

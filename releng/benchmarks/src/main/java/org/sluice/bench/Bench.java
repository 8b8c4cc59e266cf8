package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command behind {@code releng/bench}. */
@Command(
    name = "releng/bench",
    description = "Measures Sluice, and races it against other tools on generated data.",
    showDefaultValues = true,
    sortOptions = false,
    footerHeading = "%nBenchmarks:%n",
    usageHelpWidth = 100)
public final class Bench implements Callable<Integer> {
  @Parameters(paramLabel = "BENCHMARK", description = "Those to run; all if none is named.")
  List<Benchmark> chosen = List.of();

  @Option(names = "--rows", description = "Records in each input.")
  int rows = 8_000_000;

  @Option(names = "--seed", description = "Decides the inputs' content.")
  long seed = 1;

  @Option(names = "--rounds", description = "Runs of each contender; the median counts.")
  int rounds = 5;

  @Option(names = "--scratch", description = "Keeps the inputs between runs.")
  Path scratch = Path.of(System.getProperty("java.io.tmpdir"), "sluice-bench");

  @Option(names = "--alone", description = "Runs Sluice without its peers.")
  boolean alone;

  @Option(names = "--help", usageHelp = true, description = "Shows this help.")
  boolean help;

  public static void main(String[] args) {
    var commandLine =
        new CommandLine(new Bench()).registerConverter(Benchmark.class, Benchmarks::named);
    commandLine.getCommandSpec().usageMessage().footer(Benchmarks.listing());
    System.exit(commandLine.execute(args));
  }

  @Override
  public Integer call() throws InterruptedException {
    try {
      Path home = Path.of(System.getProperty("sluice.home"));
      var track = new Track(home, scratch.toAbsolutePath(), rows, seed, rounds, !alone);
      Path folder = Files.createDirectories(track.folder());
      // Any build that the launcher has to do happens here, before the clock runs.
      new ProcessBuilder(track.launcher(), "--version").inheritIO().start().waitFor();
      System.out.printf(
          "%d processors, %s; medians of %d; inputs in %s%n",
          Runtime.getRuntime().availableProcessors(),
          System.getProperty("os.arch"),
          rounds,
          folder);
      for (Benchmark benchmark : chosen.isEmpty() ? Benchmarks.ALL : chosen) {
        System.out.printf("%n%s: %s%n", benchmark.name(), benchmark.description());
        benchmark.run(track);
      }
      return 0;
    } catch (IOException e) {
      System.err.println("bench: " + e.getMessage());
      return 1;
    }
  }
}

package org.sluice.cli.run;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.MeansOptions;
import org.sluice.cli.script.ScriptOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a run, the same for {@code sluice run} and {@code sortcl}. */
final class RunOptions {
  final Venue venue;

  @Mixin ScriptOptions script = new ScriptOptions();

  @Mixin MeansOptions means = new MeansOptions();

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

  @Mixin SparkOptions spark = new SparkOptions();

  RunOptions(Venue venue) {
    this.venue = venue;
  }

  /** Prints what is wrong with the options together, if anything is. */
  boolean reportMistake(PrintWriter err) {
    String mistake = spark.mistakeAt(venue);
    if (mistake != null) {
      err.println("sluice: " + mistake);
    }
    return mistake != null;
  }
}

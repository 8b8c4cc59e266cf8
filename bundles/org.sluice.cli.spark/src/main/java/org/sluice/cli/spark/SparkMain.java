package org.sluice.cli.spark;

import org.sluice.cli.Commands;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.Streams;

/** Where Spark enters. It takes the arguments of {@code sluice}, and runs every job on Spark. */
public final class SparkMain {
  private SparkMain() {}

  public static void main(String[] args) {
    int status;
    try (var driver = new Driver()) {
      status = new Commands(Streams.ofProcess(), driver).execute(args);
    }
    // YARN takes an exit for a failure, whatever its status.
    if (status != ExitStatus.DONE) {
      System.exit(status);
    }
  }
}

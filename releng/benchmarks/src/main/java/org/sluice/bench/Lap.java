package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one run of a whole process cost. */
record Lap(double seconds, double cpuSeconds, double peakMebibytes) {

  /** A contender that exited with an error; the message is the first line of it. */
  static final class Failed extends IOException {
    private static final long serialVersionUID = 1;

    Failed(String message) {
      super(message);
    }
  }

  /** Runs a command under GNU time. If it prints a number, that stands for its seconds. */
  static Lap of(List<String> command, Path folder) throws IOException, InterruptedException {
    Path usage = folder.resolve("usage.txt");
    Path printed = folder.resolve("stdout.txt");
    Path errors = folder.resolve("stderr.txt");
    var timed = new ArrayList<>(List.of("time", "-f", "%U\n%S\n%M", "-o", usage.toString()));
    timed.addAll(command);
    var builder = new ProcessBuilder(timed).directory(folder.toFile());
    builder.redirectOutput(printed.toFile()).redirectError(errors.toFile());

    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double seconds = Figures.secondsSince(start);
    if (status != 0) {
      throw new Failed(Files.readString(errors).lines().findFirst().orElse("status " + status));
    }
    String ownTime = Files.readString(printed);
    double[] used = Files.readAllLines(usage).stream().mapToDouble(Double::parseDouble).toArray();
    return new Lap(
        ownTime.isBlank() ? seconds : Double.parseDouble(ownTime),
        used[0] + used[1],
        used[2] / 1024);
  }
}

package org.sluice.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times something that a user waits for. */
final class Latency {
  /** One attempt; it returns the seconds that it took, and fails if its result is wrong. */
  interface Attempt {
    double seconds(int number) throws IOException, InterruptedException;
  }

  private Latency() {}

  /** The first attempt finds nothing loaded or compiled, so it is shown apart from the others. */
  static void print(String label, int repeats, int goalMillis, Attempt attempt)
      throws IOException, InterruptedException {
    double first = attempt.seconds(0);
    List<Double> later = new ArrayList<>();
    for (int number = 1; number <= repeats; number++) {
      later.add(attempt.seconds(number));
    }
    System.out.printf(
        "  %-14s first %5.0f ms; next %d: median %5.0f ms, worst %5.0f ms; goal %d ms%n",
        label,
        first * 1000,
        repeats,
        Figures.median(later, Double::doubleValue) * 1000,
        Collections.max(later) * 1000,
        goalMillis);
  }
}

package org.sluice.ui.tests.driver;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Notes how long a user waits for each dialog and page, in the file that the property {@code
 * sluice.steps} names. No test depends on these times.
 */
final class Stopwatch {
  private static volatile String test = "";
  private static volatile long lastAction;

  private Stopwatch() {}

  static void beginTest(String name) {
    test = name;
  }

  /** The user has just done something. */
  static void restart() {
    lastAction = System.nanoTime();
  }

  /** What the user's last action has led to is there. */
  static void note(String step) {
    long milliseconds = Duration.ofNanos(System.nanoTime() - lastAction).toMillis();
    try {
      Path file = Path.of(System.getProperty("sluice.steps"));
      Files.writeString(file, milliseconds + "\t" + step + "\t" + test + "\n", CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

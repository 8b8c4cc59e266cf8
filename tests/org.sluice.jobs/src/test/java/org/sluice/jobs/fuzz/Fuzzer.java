package org.sluice.jobs.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** What {@code releng/fuzz} has Jazzer call, with the subject and a scratch folder as arguments. */
public final class Fuzzer {
  private static Subject subject;
  private static Path folder;

  private Fuzzer() {}

  public static void fuzzerInitialize(String[] args) {
    subject = Subject.valueOf(args[0].toUpperCase(Locale.ROOT));
    folder = Path.of(args[1]);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    subject.tryInput(input, folder);
  }
}

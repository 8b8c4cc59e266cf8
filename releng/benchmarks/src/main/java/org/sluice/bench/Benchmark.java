package org.sluice.bench;

import java.io.IOException;

/** Something to measure, which prints its own figures. */
interface Benchmark {
  /** What selects it on the command line. */
  String name();

  String description();

  void run(Track track) throws IOException, InterruptedException;
}

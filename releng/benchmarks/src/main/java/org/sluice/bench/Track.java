package org.sluice.bench;

import java.nio.file.Path;

/**
 * The conditions that all benchmarks of a run share.
 *
 * @param home the clone
 * @param folder holds the inputs for these rows and this seed; every process runs in it
 * @param peers whether Sluice has company
 */
record Track(Path home, Path folder, int rows, long seed, int rounds, boolean peers) {
  String launcher() {
    return home.resolve("sluice").toString();
  }
}

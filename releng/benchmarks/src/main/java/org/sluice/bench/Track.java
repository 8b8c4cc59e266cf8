package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The conditions that all benchmarks of a run share.
 *
 * @param home the clone
 * @param scratch keeps the inputs between runs
 * @param peers whether Sluice has company
 */
record Track(Path home, Path scratch, int rows, long seed, int rounds, boolean peers) {
  String launcher() {
    return home.resolve("sluice").toString();
  }

  /** Holds the inputs for these rows and this seed. Every process runs in it. */
  Path folder() {
    return scratch.resolve(rows + "-rows-seed-" + seed);
  }

  /** The same for another size, whose folder is made. */
  Track withRows(int count) throws IOException {
    var track = new Track(home, scratch, count, seed, rounds, peers);
    Files.createDirectories(track.folder());
    return track;
  }

  /** Times a shell command, in which {@code $0} is the launcher. */
  Lap shell(String command) throws IOException, InterruptedException {
    return Lap.of(List.of("sh", "-c", command, launcher()), folder());
  }
}

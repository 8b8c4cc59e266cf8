package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Times jobs of unusual shapes against the first, a plain one, per byte of text. */
record Shapes(String name, String description, List<Shape> shapes) implements Benchmark {
  /** An input of this name is made anew for each shape, which may change it. */
  static final String FILE = "shape.txt";

  static final String RUN = "\"$0\" run shape.scl";

  /**
   * @param prepare a shell command that is not timed
   * @param run a shell command, in which {@code $0} is the launcher
   */
  record Shape(String name, Dataset data, String script, String prepare, String run) {
    Shape(String name, Dataset data, String script) {
      this(name, data, script, "true", RUN);
    }
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    System.out.printf(
        "  %-24s %8s %8s %9s %16s%n", "", "seconds", "CPU s", "peak MiB", "a byte / plain");
    double plain = 0;
    for (Shape shape : shapes) {
      Files.deleteIfExists(track.folder().resolve(FILE));
      long bytes = Files.size(shape.data().generate(track));
      List<Lap> laps = time(shape, track);
      double seconds = Figures.median(laps, Lap::seconds);
      plain = plain == 0 ? seconds / bytes : plain;
      System.out.printf(
          "  %-24s %8.2f %8.2f %9.0f %16.2f%n",
          shape.name(),
          seconds,
          Figures.median(laps, Lap::cpuSeconds),
          Figures.median(laps, Lap::peakMebibytes),
          seconds / bytes / plain);
    }
    track.shell("rm -f shape.* result*");
  }

  private static List<Lap> time(Shape shape, Track track) throws IOException, InterruptedException {
    Files.writeString(track.folder().resolve("shape.scl"), shape.script());
    track.shell(shape.prepare());
    var laps = new ArrayList<Lap>();
    for (int round = 0; round < track.rounds(); round++) {
      track.shell("rm -f result*; sync");
      laps.add(track.shell(shape.run()));
    }
    return laps;
  }
}

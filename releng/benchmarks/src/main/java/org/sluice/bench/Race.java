package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Sluice and its peers on the same work, in turns, so that a busy moment hits all alike.
 *
 * @param output the file that the script writes
 */
record Race(
    String name,
    String description,
    Course course,
    String output,
    Contender sluice,
    List<Contender> peers)
    implements Benchmark {

  private static final String REFERENCE = "reference";

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    try (Course.Open open = course.open(track)) {
      run(track, open);
    }
  }

  private void run(Track track, Course.Open open) throws IOException, InterruptedException {
    Files.createDirectories(track.folder().resolve(Contender.SPILL));
    Files.deleteIfExists(track.folder().resolve(REFERENCE));
    var laps = new LinkedHashMap<Contender, List<Lap>>();
    contenders(track, open).forEach(contender -> laps.put(contender, new ArrayList<>()));
    for (int round = 0; round < track.rounds(); round++) {
      for (var entry : List.copyOf(laps.entrySet())) {
        try {
          entry.getValue().add(lap(entry.getKey(), track, open));
        } catch (Lap.Failed e) {
          if (entry.getKey().equals(sluice)) {
            throw e;
          }
          System.out.printf("  %-10s did not finish: %s%n", entry.getKey().name(), e.getMessage());
          laps.remove(entry.getKey());
        }
      }
    }
    Files.delete(track.folder().resolve(REFERENCE));
    print(laps);
  }

  private List<Contender> contenders(Track track, Course.Open open) {
    var contenders = new ArrayList<Contender>(List.of(sluice));
    if (track.peers() && !peers.isEmpty()) {
      contenders.addAll(peers);
      // Work that has no input file has to write its output at least.
      contenders.add(new Contender.Copy(open.input().isEmpty() ? REFERENCE : open.input()));
    }
    return contenders;
  }

  /** Starts with no output and nothing waiting to be written to the disk. */
  private Lap lap(Contender contender, Track track, Course.Open open)
      throws IOException, InterruptedException {
    Path result = track.folder().resolve(output);
    Files.deleteIfExists(result);
    open.reset();
    new ProcessBuilder("sync").start().waitFor();
    var command = new ArrayList<>(List.of("env"));
    open.environment().forEach((variable, value) -> command.add(variable + "=" + value));
    command.addAll(contender.command(track, open.input(), output));
    Lap lap = Lap.of(command, track.folder());
    if (contender.isCompared()) {
      open.collect(result);
      compare(contender, result, track.folder().resolve(REFERENCE));
    }
    Files.deleteIfExists(result);
    return lap;
  }

  /** The race's first output is the reference for every later one. */
  private static void compare(Contender contender, Path result, Path reference) throws IOException {
    if (Files.notExists(reference)) {
      Files.move(result, reference, StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    long at = Files.mismatch(result, reference);
    if (at >= 0) {
      throw new IOException(
          String.format(
              "%s's %s differs from Sluice's %s at byte %d",
              contender.name(), result, reference, at));
    }
  }

  private void print(Map<Contender, List<Lap>> laps) {
    double own = Figures.median(laps.getOrDefault(sluice, List.of()), Lap::seconds);
    System.out.printf(
        "  %-10s %8s %15s %8s %9s %9s%n", "", "seconds", "range", "CPU s", "peak MiB", "/ Sluice");
    laps.forEach(
        (contender, runs) -> {
          var range = runs.stream().mapToDouble(Lap::seconds).summaryStatistics();
          double seconds = Figures.median(runs, Lap::seconds);
          System.out.printf(
              "  %-10s %8.2f %15s %8.2f %9.0f %9.2f%n",
              contender.name(),
              seconds,
              String.format("%.2f to %.2f", range.getMin(), range.getMax()),
              Figures.median(runs, Lap::cpuSeconds),
              Figures.median(runs, Lap::peakMebibytes),
              seconds / own);
        });
    if (peers.stream().filter(Contender::isCompared).anyMatch(laps::containsKey)) {
      System.out.println("  The outputs are byte-identical.");
    }
  }
}

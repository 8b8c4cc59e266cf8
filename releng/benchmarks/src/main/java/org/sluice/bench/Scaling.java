package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;

/** Shows how time and memory grow when a job gets ten times the rows and no more memory. */
final class Scaling implements Benchmark {
  private static final int FACTOR = 10;

  /** Less than the smaller jobs would like, so that both sizes are held to it. */
  private static final String MEMORY = "16m";

  private record Work(String name, Course course, String script) {}

  private static final List<Work> WORKS =
      List.of(
          new Work("sort", Dataset.PATIENTS, "lines.scl"),
          new Work("join", ReportRaces.SALES.after(ReportRaces.CUSTOMERS), "join.scl"),
          new Work("sum", ReportRaces.SALES, "sum.scl"),
          new Work("copy", Dataset.PATIENTS, "mask.scl"));

  @Override
  public String name() {
    return "scaling";
  }

  @Override
  public String description() {
    return "a sort, a join, a sum and a copy of a tenth of the rows and of all, within " + MEMORY;
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    Track tenth = track.withRows(track.rows() / FACTOR);
    System.out.printf("  %-6s %17s %8s %19s%n", "", "seconds", "growth", "peak MiB");
    for (Work work : WORKS) {
      List<Lap> small = time(work, tenth);
      List<Lap> large = time(work, track);
      double before = Figures.median(small, Lap::seconds);
      double after = Figures.median(large, Lap::seconds);
      System.out.printf(
          "  %-6s %8.2f %8.2f %8.1f %9.0f %9.0f%n",
          work.name(),
          before,
          after,
          after / before,
          Figures.median(small, Lap::peakMebibytes),
          Figures.median(large, Lap::peakMebibytes));
    }
    System.out.printf(
        "  n log n grows %.1f times.%n", FACTOR * Math.log(track.rows()) / Math.log(tenth.rows()));
  }

  private static List<Lap> time(Work work, Track track) throws IOException, InterruptedException {
    Files.createDirectories(track.folder().resolve(Contender.SPILL));
    var sluice = new Contender.Sluice(TextRaces.JOBS + work.script(), List.of("--memory", MEMORY));
    var laps = new ArrayList<Lap>();
    try (Course.Open open = work.course().open(track)) {
      for (int round = 0; round < track.rounds(); round++) {
        track.shell("sync");
        laps.add(Lap.of(sluice.command(track, open.input(), TextRaces.RESULT), track.folder()));
        Files.delete(track.folder().resolve(TextRaces.RESULT));
      }
    }
    return laps;
  }
}

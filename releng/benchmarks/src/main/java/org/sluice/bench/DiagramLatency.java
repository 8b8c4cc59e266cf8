package org.sluice.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;

/** Opens and scrolls large diagrams in the real workbench, on a virtual display. */
final class DiagramLatency implements Benchmark {
  private static final int FIELDS = 500;
  private static final int STEPS = 100;
  private static final int OPEN_GOAL_MILLIS = 1_000;

  /** One frame of a screen that shows 60 a second. */
  private static final int PAINT_GOAL_MILLIS = 16;

  @Override
  public String name() {
    return "diagrams";
  }

  @Override
  public String description() {
    return "from a key to the picture, and each repaint while the wheel scrolls";
  }

  @Override
  public void run(Track track) throws IOException, InterruptedException {
    System.out.println("  a mapping of " + FIELDS + " fields");
    Path folder = newProject(track);
    time(track, Files.writeString(folder.resolve("wide.scl"), wideJob()), "");
    System.out.println("  a flow of " + STEPS + " steps");
    folder = newProject(track);
    time(track, folder.resolve("step1.scl"), writeFlow(folder).getFileName().toString());
  }

  /** The folder of the one project that a new workspace gets, and so opens with what is in it. */
  private static Path newProject(Track track) throws IOException {
    return Files.createDirectory(
        Files.createTempDirectory(track.folder(), "workspace")
            .toAbsolutePath()
            .resolve("examples"));
  }

  /** Of every ten fields, one is dropped and two are masked. */
  private static String wideJob() {
    return "/INFILE=wide.csv /PROCESS=CSV\n"
        + fields(FIELDS, number -> "F" + number)
        + "/SORT /KEY=F1\n/OUTFILE=narrower.csv /PROCESS=CSV\n"
        + fields(
            FIELDS,
            number ->
                number % 10 == 0
                    ? ""
                    : number % 10 > 7 ? "M%d=replace_chars(F%<d)".formatted(number) : "F" + number);
  }

  private static String fields(int count, IntFunction<String> field) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(field)
        .filter(text -> !text.isEmpty())
        .map("/FIELD=(%s)\n"::formatted)
        .collect(Collectors.joining());
  }

  /** Each step has a script of its own, and reads what the one before it wrote. */
  private static Path writeFlow(Path folder) throws IOException {
    var scripts = new ArrayList<Path>();
    for (int step = 1; step <= STEPS; step++) {
      String job =
          "/INFILE=%d.csv /PROCESS=CSV\n%s/SORT /KEY=F1\n/OUTFILE=%d.csv /PROCESS=CSV\n"
              .formatted(step - 1, fields(10, number -> "F" + number), step);
      scripts.add(Files.writeString(folder.resolve("step" + step + ".scl"), job));
    }
    Path flow = folder.resolve("long.flow");
    try {
      FlowFile.write(FlowMaker.inOrder(flow, scripts), flow);
    } catch (ModelFileException e) {
      throw new IOException(e.getMessage(), e);
    }
    return flow;
  }

  private static void time(Track track, Path script, String flow)
      throws IOException, InterruptedException {
    Path figures = track.folder().resolve("diagram-times.txt").toAbsolutePath();
    List<String> command =
        List.of(
            track.home().resolve("releng/with-display").toString(),
            track.home().resolve("releng/benchmarks/time-diagram").toString(),
            track.launcher(),
            script.resolveSibling("..").normalize().toString(),
            figures.toString(),
            String.valueOf(track.rounds()),
            script.toString(),
            flow);

    Lap.of(command, track.folder());
    print("open", Files.readAllLines(figures), OPEN_GOAL_MILLIS);
    print("paint", Files.readAllLines(figures), PAINT_GOAL_MILLIS);
  }

  private static void print(String label, List<String> lines, int goalMillis)
      throws IOException, InterruptedException {
    List<Double> seconds =
        lines.stream()
            .filter(line -> line.startsWith(label))
            .map(line -> Double.parseDouble(line.substring(label.length())) / 1e6)
            .toList();
    if (seconds.size() < 2) {
      throw new IOException("the workbench did not " + label + " the diagram");
    }
    Latency.print(label, seconds.size() - 1, goalMillis, seconds::get);
  }
}

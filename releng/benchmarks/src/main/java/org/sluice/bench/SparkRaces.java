package org.sluice.bench;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Sluice on Spark against Spark's own DataFrames. Only these races fetch Spark. */
final class SparkRaces {
  private static final String MASTER = "local[*]";
  private static final String PEER = "releng/spark-peer";
  private static final String PARTS = "parts";

  static final List<Benchmark> ALL =
      List.of(
          new Race(
              "patients-spark",
              "the patients job on Spark, against DataFrames",
              track -> OnSpark.open(track, Dataset.PATIENTS),
              TextRaces.PATIENTS_RESULT,
              new Contender.Sluice(TextRaces.PATIENTS_JOB, List.of("--spark", MASTER)),
              List.of(new DataFrames())));

  private SparkRaces() {}

  /**
   * It leaves its output in parts, as is Spark's habit. They are joined once the clock has stopped.
   */
  private record DataFrames() implements Contender {
    @Override
    public String name() {
      return "DataFrames";
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      Path target = track.home().resolve(PEER).resolve("target");
      var command = new ArrayList<String>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      lines(track.home().resolve("releng/launcher/spark.options")).stream()
          .filter(option -> option.startsWith("--") || option.startsWith("-Dio.netty"))
          .forEach(command::add);
      command.addAll(
          List.of(
              "-XX:+UseParallelGC",
              "-XX:MaxRAMPercentage=50",
              "-Dspark.master=" + MASTER,
              "-Dspark.local.dir=" + SPILL,
              "-Dspark.ui.enabled=false",
              "-Dspark.log.level=OFF",
              "-cp",
              target.resolve("classes")
                  + File.pathSeparator
                  + lines(target.resolve("libraries")).getFirst(),
              "org.sluice.bench.spark.PatientsDataFrame",
              input,
              PARTS));
      return command;
    }

    private static List<String> lines(Path file) {
      try {
        return Files.readAllLines(file);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private record OnSpark(String input, Path parts) implements Course.Open {
    /** Builds both contenders before the clock runs. */
    static OnSpark open(Track track, Course course) throws IOException {
      prepare(track, track.launcher(), "run", "--spark", MASTER, "--help");
      prepare(
          track, "./mvnw", "-B", "-q", "-Dquick", "-Dheadless", "-Dspark", "-pl", PEER, "package");
      try (Course.Open files = course.open(track)) {
        return new OnSpark(files.input(), track.folder().resolve(PARTS));
      }
    }

    private static void prepare(Track track, String... command) throws IOException {
      var builder = new ProcessBuilder(command).directory(track.home().toFile());
      Process process = builder.redirectErrorStream(true).start();
      String said = process.inputReader().readAllAsString();
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(String.join(" ", command) + " failed:\n" + said);
      }
    }

    @Override
    public Map<String, String> environment() {
      return Map.of("SPARK_LOCAL_IP", "127.0.0.1");
    }

    @Override
    public void collect(Path result) throws IOException {
      if (Files.exists(parts)) {
        try (OutputStream whole = Files.newOutputStream(result)) {
          for (Path file : files()) {
            if (file.getFileName().toString().startsWith("part-")) {
              Files.copy(file, whole);
            }
          }
        }
      }
    }

    @Override
    public void reset() throws IOException {
      if (Files.exists(parts)) {
        for (Path file : files()) {
          Files.delete(file);
        }
        Files.delete(parts);
      }
    }

    @Override
    public void close() throws IOException {
      reset();
    }

    private List<Path> files() throws IOException {
      try (Stream<Path> files = Files.list(parts)) {
        return files.sorted().toList();
      }
    }
  }
}

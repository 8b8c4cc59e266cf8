package org.sluice.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A program that turns a race's input into its output. */
interface Contender {
  /** Where contenders spill, inside the track's folder. */
  String SPILL = "spill";

  String name();

  List<String> command(Track track, String input, String output);

  /** Whether its output must equal Sluice's. */
  default boolean isCompared() {
    return true;
  }

  /** Sluice through its launcher, as a user starts it. The script names the files itself. */
  record Sluice(String script, List<String> options) implements Contender {
    Sluice(String script) {
      this(script, List.of());
    }

    @Override
    public String name() {
      return "Sluice";
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      var command = new ArrayList<>(List.of(track.launcher(), "run"));
      command.add(track.home().resolve(script).toString());
      command.addAll(List.of("--directory", ".", "--temp", SPILL));
      command.addAll(options);
      return command;
    }
  }

  /** DuckDB, in a JVM that reports the query's time alone. An empty memory limit is its default. */
  record DuckDb(String query, String format, String memory) implements Contender {
    DuckDb(String query, String format) {
      this(query, format, "");
    }

    @Override
    public String name() {
      return "DuckDB";
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      String limit =
          memory.isEmpty() ? "RESET memory_limit" : "SET memory_limit = '" + memory + "'";
      String copy = "COPY (" + query + ") TO '" + output + "' (FORMAT csv, " + format + ")";
      return Program.java(DuckDbQuery.class, "SET temp_directory = '" + SPILL + "'", limit, copy);
    }
  }

  /** A main class of the benchmarks, whose arguments are the input and the output. */
  record Program(String name, Class<?> main, boolean isCompared) implements Contender {
    static List<String> java(Class<?> main, String... arguments) {
      var command = new ArrayList<String>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.add("--enable-native-access=ALL-UNNAMED");
      command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
      command.addAll(List.of(arguments));
      return command;
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      return java(main, input, output);
    }
  }

  /** GNU sort, comparing bytes, on all processors. */
  record GnuSort(String buffer) implements Contender {
    @Override
    public String name() {
      return "GNU sort";
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      return List.of("env", "LC_ALL=C", "sort", "-S", buffer, "-T", SPILL, "-o", output, input);
    }
  }

  /** The floor: what it costs to read a file and write as much again. */
  record Copy(String file) implements Contender {
    @Override
    public String name() {
      return "plain copy";
    }

    @Override
    public boolean isCompared() {
      return false;
    }

    @Override
    public List<String> command(Track track, String input, String output) {
      return List.of("dd", "if=" + file, "of=" + output, "bs=1M");
    }
  }
}

package org.sluice.flow.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Properties;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.secret.PrivateFiles;
import org.sluice.engine.sink.Targets;
import org.sluice.flow.edit.FlowPaths;

/**
 * The file of one schedule, with its log and last result beside it. Only its owner can read them.
 */
public record ScheduleFile(Path path) {
  static final String EXTENSION = ".schedule";

  private static final String FORMAT = "1";
  private static final String VARIABLE = "variable.";

  public String name() {
    return FlowPaths.stem(path);
  }

  /** What the last run has printed. */
  public Path log() {
    return beside(".log");
  }

  public Schedule read() {
    Properties stored = load(path);
    if (!FORMAT.equals(stored.getProperty("version"))) {
      throw new JobFailure(path + ": this schedule is damaged, or from a newer Sluice");
    }
    var variables = new HashMap<String, String>();
    for (String key : stored.stringPropertyNames()) {
      if (key.startsWith(VARIABLE)) {
        variables.put(key.substring(VARIABLE.length()), stored.getProperty(key));
      }
    }
    try {
      return new Schedule(
          name(),
          Path.of(stored.getProperty("flow", "")),
          Timetable.parse(stored.getProperty("when", "")),
          Path.of(stored.getProperty("launcher", "")),
          variables);
    } catch (IllegalArgumentException e) {
      throw new JobFailure(path + ": this schedule is damaged: " + e.getMessage());
    }
  }

  /** How the last run went, in a few words. */
  public String lastResult() {
    if (!Files.exists(result())) {
      return "not run yet";
    }
    Properties stored = load(result());
    String started = stored.getProperty("started", "");
    String status = stored.getProperty("status");
    if (status != null) {
      return (status.equals("0") ? "done, " : "failed (status " + status + "), ") + started;
    }
    String process = stored.getProperty("process", "");
    boolean alive =
        ProcessHandle.allProcesses().map(ScheduleFile::identity).anyMatch(process::equals);
    return (alive ? "running since " : "interrupted, ") + started;
  }

  void write(Schedule schedule) {
    var values = new HashMap<String, String>();
    values.put("version", FORMAT);
    values.put("flow", schedule.flow().toString());
    values.put("when", schedule.timetable().text());
    values.put("launcher", schedule.launcher().toString());
    schedule.variables().forEach((name, value) -> values.put(VARIABLE + name, value));
    store(values, path);
  }

  /** Notes that this process has begun a run or, given a status, has ended it. */
  void record(LocalDateTime started, OptionalInt status) {
    var values = new HashMap<String, String>();
    values.put("started", started.truncatedTo(ChronoUnit.MINUTES).toString().replace('T', ' '));
    values.put("process", identity(ProcessHandle.current()));
    status.ifPresent(value -> values.put("status", String.valueOf(value)));
    store(values, result());
  }

  /** Starts an empty log, and keeps the one before. */
  void turnLog() throws IOException {
    if (Files.exists(log())) {
      Files.move(log(), previousLog(), StandardCopyOption.REPLACE_EXISTING);
    }
    PrivateFiles.create(log()).close();
  }

  void delete() {
    for (Path file : List.of(path, result(), log(), previousLog(), lock())) {
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw JobFailure.of(file.toString(), "delete", e);
      }
    }
  }

  Path lock() {
    return beside(".lock");
  }

  Path beside(String extension) {
    return path.resolveSibling(name() + extension);
  }

  private Path result() {
    return beside(".result");
  }

  private Path previousLog() {
    return beside(".previous.log");
  }

  /** A number alone is used again after a restart. */
  private static String identity(ProcessHandle process) {
    return process.pid() + " " + process.info().startInstant().map(Instant::toString).orElse("");
  }

  private static Properties load(Path file) {
    try {
      var stored = new Properties();
      stored.load(new StringReader(Files.readString(file)));
      return stored;
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "read", e);
    } catch (IllegalArgumentException _) {
      throw new JobFailure(file + ": this file is damaged");
    }
  }

  private static void store(Map<String, String> values, Path file) {
    var stored = new Properties();
    stored.putAll(values);
    var text = new StringWriter();
    try (var targets = new Targets(Path.of(""), OutputStream.nullOutputStream())) {
      stored.store(text, null);
      Files.createDirectories(FlowPaths.folderOf(file));
      targets.open(file.toString(), Targets.Mode.PRIVATE).write(text.toString().getBytes(UTF_8));
      targets.commit();
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "write", e);
    }
  }
}

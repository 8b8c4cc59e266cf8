package org.sluice.flow.schedule;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.UserFolder;
import org.sluice.engine.secret.UserKey;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.run.RunLock;
import org.sluice.stores.connection.Connections;

/**
 * A user's schedules. Each is a file in their own folder, and an entry in the system's scheduler
 * that names only that file, so that no variable's value shows there. Whatever goes wrong is a
 * {@link JobFailure}.
 */
public final class Schedules {
  /** What decides where the user's keys and connections are, and how the launcher starts. */
  private static final List<String> CARRIED = List.of("HOME", "XDG_CONFIG_HOME", "SLUICE_NO_BUILD");

  private final Map<String, String> environment;
  private final Scheduler scheduler;
  private final Path folder;

  /**
   * A schedule as a list shows it.
   *
   * @param flow empty, as is the timetable, if its file cannot be read
   * @param state its last result, or what keeps it from running
   */
  public record Row(ScheduleFile file, String flow, String timetable, String state) {}

  public Schedules(Map<String, String> environment, Scheduler scheduler) {
    this.environment = Map.copyOf(environment);
    this.scheduler = scheduler;
    this.folder = UserFolder.of(environment::get).toAbsolutePath().normalize().resolve("schedules");
  }

  public static Schedules ofThisUser() {
    return new Schedules(System.getenv(), Scheduler.ofThisSystem());
  }

  /**
   * A schedule that is not yet added.
   *
   * @throws IllegalArgumentException with a clause that says what is wrong
   */
  public Schedule draft(
      String name, Path flow, Timetable timetable, Path launcher, Map<String, String> variables) {
    var all = new HashMap<>(environment);
    all.keySet().retainAll(CARRIED);
    all.putAll(variables);
    return new Schedule(name, flow, timetable, launcher, all);
  }

  /** What {@link #add} would give to the scheduler. */
  public String entry(Schedule schedule) {
    return scheduler.entry(schedule, fileOf(schedule.name()));
  }

  /** The variables that choose a key or a database here, and that its runs will not have. */
  public List<String> leftBehind(Schedule schedule) {
    return environment.keySet().stream()
        .filter(
            name -> name.equals(UserKey.VARIABLE) || name.startsWith(Connections.variableOf("")))
        .filter(name -> !schedule.variables().containsKey(name))
        .sorted()
        .toList();
  }

  /**
   * What would keep its runs from working. It checks the scripts, resolves each variable, key and
   * connection, and logs in to each server, all in the environment that the runs will have.
   */
  public List<String> obstacles(Schedule schedule) {
    Path lock = RunLock.fileFor(schedule.flow());
    if (!Files.isWritable(Files.exists(lock) ? lock : FlowPaths.folderOf(lock))) {
      return List.of(lock + ": cannot write this file, which keeps runs from overlapping");
    }
    Answer answer = Answer.of(schedule.call("check", "--ready"));
    String said = answer.output();
    if (answer.status() == 0) {
      return List.of();
    }
    return said.isBlank()
        ? List.of("the check ended with status " + answer.status())
        : said.lines().toList();
  }

  /** Fails if there is a schedule of this name. */
  public void requireFree(String name) {
    if (Files.exists(fileOf(name).path())) {
      throw new JobFailure(
          "there is a schedule " + name + " already; remove it, or choose another name");
    }
  }

  public void add(Schedule schedule) {
    requireFree(schedule.name());
    ScheduleFile file = fileOf(schedule.name());
    file.write(schedule);
    try {
      scheduler.install(schedule, file);
    } catch (JobFailure failure) {
      file.delete();
      throw failure;
    }
  }

  /** In the order of their names. */
  public List<Row> list() {
    return files().stream().map(this::rowOf).toList();
  }

  /** The file of a schedule that exists. */
  public ScheduleFile find(String name) {
    List<String> names = files().stream().map(ScheduleFile::name).toList();
    if (!names.contains(name)) {
      throw new JobFailure(
          "there is no schedule "
              + name
              + (names.isEmpty() ? "" : "; there are " + String.join(", ", names)));
    }
    return fileOf(name);
  }

  /** Removes its entry and its logs. A run that is under way goes on. */
  public void remove(String name) {
    ScheduleFile file = find(name);
    scheduler.remove(file);
    file.delete();
  }

  /** Lets schedules follow flows that have moved. */
  public void follow(UnaryOperator<Path> moves) {
    for (ScheduleFile file : files()) {
      try {
        Schedule schedule = file.read();
        Path before = schedule.flow().normalize();
        if (!moves.apply(before).equals(before)) {
          file.write(schedule.withFlow(moves.apply(before)));
        }
      } catch (JobFailure _) {
        // The list says what is wrong with this one, or that its flow is missing.
      }
    }
  }

  private Row rowOf(ScheduleFile file) {
    boolean installed = scheduler.has(file);
    try {
      Schedule schedule = file.read();
      String fault = Files.exists(schedule.flow()) ? "" : "its flow is missing; ";
      return new Row(
          file,
          schedule.flow().toString(),
          schedule.timetable().text(),
          (installed ? fault : "not in the scheduler; ") + file.lastResult());
    } catch (JobFailure failure) {
      return new Row(file, "", "", String.valueOf(failure.getMessage()));
    }
  }

  private List<ScheduleFile> files() {
    try (Stream<Path> all = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      return all.filter(file -> file.toString().endsWith(ScheduleFile.EXTENSION))
          .sorted()
          .map(ScheduleFile::new)
          .toList();
    } catch (IOException e) {
      throw JobFailure.of(folder.toString(), "list", e);
    }
  }

  private ScheduleFile fileOf(String name) {
    return new ScheduleFile(folder.resolve(name + ScheduleFile.EXTENSION));
  }
}

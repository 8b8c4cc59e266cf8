package org.sluice.cli.flow;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;
import org.sluice.cli.call.ExitStatus;
import org.sluice.cli.call.Streams;
import org.sluice.cli.call.VariableSetting;
import org.sluice.flow.run.ChildProcess;
import org.sluice.flow.schedule.Schedule;
import org.sluice.flow.schedule.Schedules;
import org.sluice.flow.schedule.Timetable;
import org.sluice.lang.source.FileKind;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of {@code sluice schedule add}, and its talk with the user. */
final class NewSchedule {
  @Parameters(paramLabel = "FLOW", description = "The flow.")
  Path flow = Path.of("");

  @Option(
      names = "--when",
      paramLabel = "TIMES",
      required = true,
      description = "Such as " + Timetable.EXAMPLES + ".")
  String when = "";

  @Option(names = "--name", paramLabel = "NAME", description = "Default: the flow's.")
  @Nullable String name;

  @Option(
      names = "-D",
      paramLabel = "NAME=value",
      parameterConsumer = VariableSetting.class,
      description = "Sets a variable in the environment of its runs.")
  Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--keep",
      paramLabel = "NAME",
      description = "The same, with the value that it has now. Only you can read where it is kept.")
  List<String> kept = new ArrayList<>();

  @Option(
      names = "--unchecked",
      description = "Leaves out the check, as for a flow that opens its own way to a server.")
  boolean unchecked;

  @Option(
      names = {"-y", "--yes"},
      description = "Does not ask.")
  boolean yes;

  int add(Schedules schedules, Streams streams) {
    PrintWriter err = streams.err();
    Schedule schedule;
    try {
      schedule = draft(schedules);
    } catch (IllegalArgumentException mistake) {
      err.println("sluice schedule add: " + mistake.getMessage());
      return ExitStatus.WRONG;
    }
    schedules.requireFree(schedule.name());
    for (String variable : schedules.leftBehind(schedule)) {
      err.println(
          "warning: "
              + variable
              + " is set here, but not for scheduled runs; --keep "
              + variable
              + " passes it on");
    }
    List<String> obstacles = unchecked ? List.of() : schedules.obstacles(schedule);
    if (!obstacles.isEmpty()) {
      obstacles.forEach(err::println);
      err.println(
          "Nothing is scheduled. Runs get none of your variables but those of -D and --keep.");
      return ExitStatus.WRONG;
    }
    err.println("This entry runs " + schedule.flow() + " (" + schedule.timetable().text() + "):");
    streams.text().println(schedules.entry(schedule));
    if (!yes && !agrees(streams)) {
      err.println("Nothing is scheduled. Answer y, or pass --yes.");
      return ExitStatus.FAILED;
    }
    schedules.add(schedule);
    err.println("Added the schedule " + schedule.name() + ".");
    return ExitStatus.DONE;
  }

  private Schedule draft(Schedules schedules) {
    if (!FileKind.isFlow(flow)) {
      throw new IllegalArgumentException(flow + " is not a flow; make one with 'sluice flow'");
    }
    var all = new HashMap<>(variables);
    for (String variable : kept) {
      String value = System.getenv(variable);
      if (value == null) {
        throw new IllegalArgumentException("--keep: " + variable + " is not set");
      }
      all.put(variable, value);
    }
    String home = System.getProperty("sluice.home");
    if (home == null) {
      throw new IllegalArgumentException(
          "start Sluice through its launcher, which the entry must name");
    }
    Path launcher = Path.of(home, ChildProcess.WINDOWS ? "sluice.bat" : "sluice");
    return schedules.draft(
        requireNonNullElse(name, Schedule.nameFor(flow)),
        flow,
        Timetable.parse(when),
        launcher,
        all);
  }

  private static boolean agrees(Streams streams) {
    streams.err().printf("Add it? [y/N] ");
    var answers = new Scanner(streams.in(), UTF_8);
    return answers.hasNextLine() && answers.nextLine().strip().matches("(?i)y(es)?");
  }
}

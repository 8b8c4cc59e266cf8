package org.sluice.flow.schedule;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.Month;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;

/** The Task Scheduler of Windows. Each schedule is a task in the folder {@code Sluice}. */
public final class TaskScheduler implements Scheduler {
  private final String program;

  /** With the program that creates, finds and deletes tasks. */
  public TaskScheduler(String program) {
    this.program = program;
  }

  @Override
  public String entry(Schedule schedule, ScheduleFile file) {
    return """
      <?xml version="1.0" encoding="UTF-16"?>
      <Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
        <Triggers>
          <CalendarTrigger>
            %s
          </CalendarTrigger>
        </Triggers>
        <Settings>
          <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
          <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
          <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
          <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
        </Settings>
        <Actions>
          <Exec>
            <Command>cmd.exe</Command>
            <Arguments>/d /v:off /s /c "%s schedule run %s"</Arguments>
          </Exec>
        </Actions>
      </Task>"""
        .formatted(
            String.join("\n      ", trigger(schedule.timetable())),
            quoted(schedule.launcher()),
            quoted(file.path()));
  }

  /** Without {@code /F}, it replaces no task. */
  @Override
  public void install(Schedule schedule, ScheduleFile file) {
    Path xml = file.beside(".xml");
    try {
      try {
        Files.writeString(xml, "\uFEFF" + entry(schedule, file), UTF_16LE);
        call("/Create", "/TN", taskOf(file), "/XML", xml.toString()).orFail("create the task");
      } finally {
        Files.deleteIfExists(xml);
      }
    } catch (IOException e) {
      throw JobFailure.of(xml.toString(), "write", e);
    }
  }

  @Override
  public boolean has(ScheduleFile file) {
    return call("/Query", "/TN", taskOf(file)).status() == 0;
  }

  @Override
  public void remove(ScheduleFile file) {
    if (has(file)) {
      call("/Delete", "/TN", taskOf(file), "/F").orFail("delete the task");
    }
  }

  private Answer call(String... arguments) {
    return Answer.of(
        new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments)).toList()));
  }

  private static String taskOf(ScheduleFile file) {
    return "\\Sluice\\" + file.name();
  }

  private static List<String> trigger(Timetable timetable) {
    return switch (timetable) {
      case Timetable.Every(int minutes) ->
          List.of(
              element(
                  "Repetition",
                  element("Interval", "PT" + minutes + "M") + element("Duration", "P1D")),
              start(LocalTime.MIDNIGHT),
              element("ScheduleByDay", element("DaysInterval", "1")));
      case Timetable.Weekly(var days, var time) ->
          List.of(
              start(time),
              element(
                  "ScheduleByWeek",
                  element("DaysOfWeek", flags(days)) + element("WeeksInterval", "1")));
      case Timetable.Monthly(int day, var time) ->
          List.of(
              start(time),
              element(
                  "ScheduleByMonth",
                  element("DaysOfMonth", element("Day", String.valueOf(day)))
                      + element("Months", flags(List.of(Month.values())))));
    };
  }

  /** Any day in the past serves. Without a zone, the time is the machine's own. */
  private static String start(LocalTime time) {
    return element("StartBoundary", "2020-01-01T" + time + ":00");
  }

  private static String flags(List<? extends Enum<?>> values) {
    return values.stream()
        .map(Enum::name)
        .map(name -> "<" + name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT) + "/>")
        .collect(Collectors.joining());
  }

  private static String element(String name, String content) {
    return "<" + name + ">" + content + "</" + name + ">";
  }

  /** The flow's own path is in the schedule's file, and so may hold anything. */
  private static String quoted(Path path) {
    if (path.toString().contains("%")) {
      throw new JobFailure(
          path + ": the Task Scheduler would take the % in this path for a variable");
    }
    return '"' + path.toString().replace("&", "&amp;").replace("<", "&lt;") + '"';
  }
}

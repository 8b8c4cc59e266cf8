package org.sluice.flow.schedule;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.LocalTime;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sluice.engine.failure.JobFailure;

/** The user's table for cron. Lines of others are kept byte for byte, whatever their charset. */
public final class Crontab implements Scheduler {
  /** In bytes. Some crons refuse a longer command, and others cut it. */
  private static final int LONGEST_LINE = 990;

  /** How cron's and BusyBox's programs say that there is no table yet. */
  private static final Pattern NONE = Pattern.compile("no crontab for|can't open .*: No such file");

  private final String program;

  /** With the program that lists and replaces the table. */
  public Crontab(String program) {
    this.program = program;
  }

  @Override
  public String entry(Schedule schedule, ScheduleFile file) {
    String entry = fields(schedule.timetable()) + " " + quoted(schedule.launcher()) + ending(file);
    if (entry.getBytes(UTF_8).length > LONGEST_LINE || entry.lines().count() > 1) {
      throw new JobFailure(
          "cron cannot call "
              + schedule.launcher()
              + " on "
              + file.path()
              + ": the paths are too long, or hold a line break");
    }
    return entry;
  }

  @Override
  public void install(Schedule schedule, ScheduleFile file) {
    String others = without(file, read());
    String gap = others.isEmpty() || others.endsWith("\n") ? "" : "\n";
    write(others + gap + asBytes(entry(schedule, file)) + "\n");
  }

  @Override
  public boolean has(ScheduleFile file) {
    String table = read();
    return !without(file, table).equals(table);
  }

  @Override
  public void remove(ScheduleFile file) {
    String table = read();
    String others = without(file, table);
    if (!others.equals(table)) {
      write(others);
    }
  }

  /** A line that the user has turned into a comment is theirs. */
  private static String without(ScheduleFile file, String table) {
    return table.replaceAll(
        "(?dm)^(?![ \t]*#).*" + Pattern.quote(asBytes(ending(file))) + "$\n?", "");
  }

  private static String ending(ScheduleFile file) {
    return " schedule run " + quoted(file.path());
  }

  /** Any other failure must not pass for an empty table, which would then replace the real one. */
  private String read() {
    Answer answer = Answer.of(call("-l"), "", ISO_8859_1);
    return answer.status() != 0 && NONE.matcher(answer.errors()).find()
        ? ""
        : answer.orFail("read your crontab").output();
  }

  private void write(String table) {
    Answer.of(call("-"), table, ISO_8859_1).orFail("change your crontab");
  }

  private ProcessBuilder call(String argument) {
    var builder = new ProcessBuilder(program, argument);
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  private static String asBytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  private static String fields(Timetable timetable) {
    return switch (timetable) {
      case Timetable.Every(int minutes) ->
          minutes < 60 ? "*/" + minutes + " * * * *" : "0 */" + minutes / 60 + " * * *";
      case Timetable.Weekly(var days, var time) ->
          fields(time)
              + " * * "
              + (days.equals(Timetable.Weekly.DAILY)
                  ? "*"
                  : days.stream()
                      .map(day -> String.valueOf(day.getValue() % 7))
                      .collect(Collectors.joining(",")));
      case Timetable.Monthly(int day, var time) -> fields(time) + " " + day + " * *";
    };
  }

  private static String fields(LocalTime time) {
    return time.getMinute() + " " + time.getHour();
  }

  /**
   * For cron, and then for the shell. Cron ends a command at a bare {@code %}, and may make one
   * backslash of two. What stands outside the quotes is right whether or not it does.
   */
  private static String quoted(Path path) {
    String text = path.toString();
    if (text.matches("[\\w/.-]+")) {
      return text;
    }
    return "'"
        + Pattern.compile("['%\\\\]")
            .matcher(text)
            .replaceAll(found -> found.group().equals("\\") ? "$0''" : "'\\\\$0'")
        + "'";
  }
}

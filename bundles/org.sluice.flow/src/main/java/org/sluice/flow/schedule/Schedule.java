package org.sluice.flow.schedule;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.run.ChildProcess;

/**
 * A flow, and when and how it runs.
 *
 * @param launcher the program {@code sluice}
 * @param variables all that its environment has beyond the bare one; they may be secrets
 */
public record Schedule(
    String name, Path flow, Timetable timetable, Path launcher, Map<String, String> variables) {
  private static final Pattern NAME = Pattern.compile("\\w[\\w-]{0,63}");
  private static final List<String> OF_WINDOWS =
      List.of(
          "APPDATA",
          "ComSpec",
          "LOCALAPPDATA",
          "PATH",
          "PATHEXT",
          "ProgramFiles",
          "SystemRoot",
          "TEMP",
          "TMP",
          "USERNAME",
          "USERPROFILE");

  /** It throws an {@link IllegalArgumentException} with a clause that says what is wrong. */
  public Schedule {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("a schedule's name has only letters, digits, _ and -");
    }
    for (String variable : variables.keySet()) {
      if (!variable.matches("\\w+")) {
        throw new IllegalArgumentException(variable + " cannot be the name of a variable");
      }
    }
    flow = flow.toAbsolutePath();
    launcher = launcher.toAbsolutePath().normalize();
    variables = Map.copyOf(variables);
  }

  /** A name that goes with a flow's own. */
  public static String nameFor(Path flow) {
    return Flows.slug(FlowPaths.stem(flow), "flow");
  }

  Schedule withFlow(Path other) {
    return new Schedule(name, other, timetable, launcher, variables);
  }

  /**
   * A command of Sluice on the flow, in no more environment than a scheduler gives. The check and
   * each run start this way, so that what was checked is what runs.
   */
  ProcessBuilder call(String command, String option) {
    var builder = new ProcessBuilder(launcher.toString(), command, option, flow.toString());
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeIf(
            name -> !ChildProcess.WINDOWS || OF_WINDOWS.stream().noneMatch(name::equalsIgnoreCase));
    if (ChildProcess.WINDOWS) {
      // The shell expands a variable once, and so leaves alone any % in its value.
      environment.put("SLUICE", launcher.toString());
      environment.put("SLUICE_FLOW", flow.toString());
      builder.command(
          "cmd.exe",
          "/d",
          "/s",
          "/c",
          "\"\"%SLUICE%\" " + command + " " + option + " \"%SLUICE_FLOW%\"\"");
    } else {
      environment.put("PATH", "/usr/bin:/bin");
      environment.put("LOGNAME", System.getProperty("user.name"));
    }
    environment.putAll(variables);
    return builder.directory(FlowPaths.folderOf(flow).toFile()).redirectErrorStream(true);
  }

  @Override
  public String toString() {
    return name;
  }
}

package org.sluice.flow.export;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.edit.Task;
import org.sluice.flow.run.FlowPlan;

/**
 * A runner for Windows. {@code call} reads its line twice, doubling each {@code ^} and expanding
 * each {@code %} again. So names are put into variables, which only the second reading expands.
 */
final class BatchRunner extends Runner {
  private static final Pattern FORBIDDEN = Pattern.compile("[\"<>|*?\\\\\\p{Cntrl}]");

  /** The variable for each path. */
  private final Map<String, String> variables = new LinkedHashMap<>();

  private List<String> heading = List.of();

  BatchRunner(FlowPlan plan, Function<Path, String> place) {
    super(plan, place);
  }

  /** A batch file would not read a command's text as the shell's {@code /c} does. */
  @Override
  boolean canRun(Task task) {
    return task instanceof Task.Script;
  }

  @Override
  void begin(List<String> lines) {
    heading = lines;
  }

  @Override
  void handOver(String flow) {
    comment("This flow needs one process for all its steps.");
    runWholeFlow(flow);
  }

  /** Delayed expansion searches the arguments without reading them as commands. */
  @Override
  void prepare(String flow, boolean hasCommands, String folder) {
    comment("These options are for the whole flow, not for each job.");
    write("setlocal EnableDelayedExpansion");
    write("set \"SLUICE_WORDS= !SLUICE_ARGUMENTS!\"");
    write("set SLUICE_WORDS=!SLUICE_WORDS:\"=!");
    write("set \"SLUICE_REST=!SLUICE_WORDS!\"");
    FLOW_OPTIONS.forEach(option -> write("set \"SLUICE_REST=!SLUICE_REST: " + option + "=!\""));
    write("if \"!SLUICE_REST!\"==\"!SLUICE_WORDS!\" endlocal & goto each_job");
    write("endlocal");
    runWholeFlow(flow);
    write("exit /b 0\n\n:each_job");
    find("SORTCL");
  }

  private void runWholeFlow(String flow) {
    write(
        "if not defined SLUICE if defined SORTCL for %%F in (\"%SORTCL%\") do if exist \"%%~dpFsluice.bat\" set \"SLUICE=%%~dpFsluice.bat\"");
    find("SLUICE");
    step("call \"%SLUICE%\" run \"" + variable(flow) + "\" %%SLUICE_ARGUMENTS%%", null);
  }

  @Override
  void comment(String text) {
    write("\nrem " + text);
  }

  @Override
  String job(String script, String folder, String options) {
    return "call \"%SORTCL%\" \"/SPECIFICATION="
        + variable(script)
        + "\" \"--directory="
        + variable(folder.isEmpty() ? "." : folder)
        + "\""
        + options
        + " %%SLUICE_ARGUMENTS%%";
  }

  @Override
  String command(String line) {
    throw new IllegalArgumentException("a flow with commands is handed over");
  }

  @Override
  void step(String call, @Nullable String remedy) {
    write(call);
    if (remedy == null) {
      write("if %ERRORLEVEL% neq 0 exit /b %ERRORLEVEL%");
    } else {
      write("set \"SLUICE_STATUS=%ERRORLEVEL%\"");
      write("if %SLUICE_STATUS% neq 0 " + remedy);
      write("if %SLUICE_STATUS% neq 0 exit /b %SLUICE_STATUS%");
    }
  }

  @Override
  String end(List<String> written) {
    var lines = new ArrayList<>(List.of("@echo off"));
    heading.forEach(line -> lines.add("rem " + line));
    lines.add("setlocal EnableExtensions DisableDelayedExpansion");
    lines.add("set \"ERRORLEVEL=\"");
    lines.add("set SLUICE_ARGUMENTS=%*");
    lines.addAll(definitions());
    lines.addAll(written);
    lines.add("exit /b 0");
    return String.join("\r\n", lines) + "\r\n";
  }

  /** The shell decodes a batch file by the console's code page, and this one is in UTF-8. */
  private List<String> definitions() {
    var lines = new ArrayList<String>();
    variables.forEach(
        (path, name) -> {
          String start = path.matches("[A-Za-z]:/.*|//.*") ? "" : "%~dp0";
          lines.add(
              "set \"" + name + "=" + start + path.replace('/', '\\').replace("%", "%%") + "\"");
        });
    if (!lines.stream().allMatch(US_ASCII.newEncoder()::canEncode)) {
      lines.addAll(
          0,
          List.of(
              "for /f \"tokens=2 delims=:.\" %%P in ('chcp ^<nul') do set \"SLUICE_CODE_PAGE=%%P\"",
              "chcp 65001 <nul >nul"));
      lines.add("chcp %SLUICE_CODE_PAGE% <nul >nul");
    }
    return lines;
  }

  /** A batch file that is called in quotes learns its own folder only if that is spelt out. */
  private void find(String program) {
    String file = program.toLowerCase(Locale.ROOT);
    write(
        "if not defined "
            + program
            + " for %%F in ("
            + file
            + ".bat) do set \""
            + program
            + "=%%~$PATH:F\"");
    write("if not defined " + program + " set \"" + program + "=" + file + "\"");
  }

  private String variable(String path) {
    Matcher forbidden = FORBIDDEN.matcher(path);
    if (forbidden.find()) {
      throw new JobFailure(path + ": Windows allows no " + forbidden.group() + " in a file's name");
    }
    return "%%" + variables.computeIfAbsent(path, this::nameFor) + "%%";
  }

  /** Such as {@code SLUICE_2_MASK_SCL}, so that the calls can be read. */
  private String nameFor(String path) {
    String words = Flows.slug(FlowPaths.fileName(path), "folder").replace('-', '_');
    return "SLUICE_" + (variables.size() + 1) + "_" + words.toUpperCase(Locale.ROOT);
  }
}

package org.sluice.flow.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.edit.Task;
import org.sluice.flow.run.FlowPlan;

/** A runner for any POSIX shell. Its own variables have a prefix, as jobs see the environment. */
final class ShellRunner extends Runner {
  /** What ShellCheck takes for a slip when it is part of a name: curly quotes, a leading tilde. */
  private static final Pattern SUSPECT = Pattern.compile("[\u201c\u201d\u2033\u2036]|\"~/");

  ShellRunner(FlowPlan plan, Function<Path, String> place) {
    super(plan, place);
  }

  @Override
  boolean canRun(Task task) {
    return !(task instanceof Task.Sql);
  }

  @Override
  void begin(List<String> heading) {
    heading.forEach(line -> write("# " + line));
    write(
        """
        sluice_here=$0
        [ ! -L "$sluice_here" ] || sluice_here=$(readlink -f -- "$sluice_here")
        sluice_here=$(dirname -- "$sluice_here")""");
  }

  @Override
  void handOver(String flow) {
    defineWholeFlow(flow);
    comment("This flow needs one process for all its steps.");
    write("whole_flow \"$@\"");
  }

  @Override
  void prepare(String flow, boolean hasCommands, String folder) {
    defineWholeFlow(flow);
    comment("These options are for the whole flow, not for each job.");
    write(
        """
        for sluice_option in "$@"; do
          case ${sluice_option%%%%=*} in
            %s)
              whole_flow "$@" ;;
          esac
        done"""
            .formatted(String.join(" | ", FLOW_OPTIONS)));
    write("trap 'exit 130' INT\ntrap 'exit 143' TERM");
    if (hasCommands) {
      comment("Runs a line in the flow's folder, with the variables of the arguments after it.");
      write(
          """
          run_line() (
            sluice_line=$1
            CDPATH='' cd -P -- %s || exit
            while shift && [ $# -gt 0 ]; do
              case $1 in
                -D) export "${2?}" ;;
                -D=*) export "${1#-D=}" ;;
                -D?*) export "${1#-D}" ;;
              esac
            done
            exec /bin/sh -c "$sluice_line"
          )"""
              .formatted(path(folder)));
    }
  }

  @Override
  void comment(String text) {
    write("\n# " + text);
  }

  @Override
  String job(String script, String folder, String options) {
    return "\"${SORTCL:-sortcl}\" /SPECIFICATION=%s --directory=%s%s \"$@\""
        .formatted(path(script), path(folder), options);
  }

  @Override
  String command(String line) {
    return "run_line \"" + escaped(line) + "\" \"$@\"";
  }

  @Override
  void step(String call, @Nullable String remedy) {
    String onFailure =
        remedy == null
            ? "exit"
            : "{\n  sluice_status=$?\n  " + remedy + "\n  exit \"$sluice_status\"\n}";
    write(call + " || " + onFailure);
  }

  @Override
  String end(List<String> written) {
    String body = String.join("\n", written) + "\n";
    String waiver = SUSPECT.matcher(body).find() ? "# shellcheck disable=SC1111,SC2088\n" : "";
    return "#!/bin/sh\n" + waiver + body;
  }

  private void defineWholeFlow(String flow) {
    comment("Leaves the flow to Sluice, and does not return.");
    write(
        """
        whole_flow() {
          if [ -z "${SLUICE:-}" ] && [ -n "${SORTCL:-}" ] && [ -x "${SORTCL%%/*}/sluice" ]; then
            SLUICE=${SORTCL%%/*}/sluice
          fi
          exec "${SLUICE:-sluice}" run "$@" -- %s
        }"""
            .formatted(path(flow)));
  }

  private static String path(String path) {
    return "\"$sluice_here" + (path.isEmpty() ? "" : "/" + escaped(path)) + "\"";
  }

  private static String escaped(String text) {
    return text.replaceAll("[$`\"\\\\]", "\\\\$0");
  }
}

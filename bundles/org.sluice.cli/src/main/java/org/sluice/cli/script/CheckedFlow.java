package org.sluice.cli.script;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.run.FlowCheck;
import org.sluice.flow.run.FlowPlan;
import org.sluice.lang.Mode;

/** A flow in which, as in its scripts, nothing is wrong. */
public record CheckedFlow(FlowPlan plan, FlowCheck check) {
  /** Reads and checks a flow, and prints its errors and warnings. Empty if there are errors. */
  public static Optional<CheckedFlow> of(
      Path file, ScriptOptions options, Mode mode, PrintWriter err) {
    if (options.directory != null) {
      err.println(file + ": --directory is not for flows, whose jobs start at their own folders");
      return Optional.empty();
    }
    try {
      FlowPlan plan = FlowPlan.read(file);
      FlowCheck check = FlowCheck.of(plan, options.compiler(mode));
      check.messages().forEach(err::println);
      return check.hasErrors() ? Optional.empty() : Optional.of(new CheckedFlow(plan, check));
    } catch (ModelFileException refusal) {
      err.println(refusal.getMessage());
      return Optional.empty();
    }
  }
}

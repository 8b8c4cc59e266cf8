package org.sluice.flow.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.run.ChildProcess;
import org.sluice.flow.run.FlowPlan;

/** The kinds of runner. */
public enum RunnerPlatform {
  SH,
  BAT;

  public static RunnerPlatform ofThisSystem() {
    return ChildProcess.WINDOWS ? BAT : SH;
  }

  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  /**
   * The text of a runner.
   *
   * @param place gives the path from the runner's folder to a file that the plan names
   * @throws JobFailure if the platform cannot spell one of those paths
   */
  String runner(FlowPlan plan, Function<Path, String> place) {
    return switch (this) {
      case SH -> new ShellRunner(plan, place).text();
      case BAT -> new BatchRunner(plan, place).text();
    };
  }
}

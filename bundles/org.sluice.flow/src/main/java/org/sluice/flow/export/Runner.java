package org.sluice.flow.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Task;
import org.sluice.flow.run.FlowPlan;
import org.sluice.flow.run.PlannedStep;

/**
 * What the runners of all platforms do: check every script, then run the steps up to the first
 * failure. A flow that needs more than a shell can give is handed to {@code sluice run} whole.
 */
abstract sealed class Runner permits ShellRunner, BatchRunner {
  private static final List<String> HEADING =
      List.of(
          "Runs a Sluice flow. It was exported: to change it, change the flow and export it again.",
          "Its arguments, such as -D NAME=value, go to every job.");

  /** Given one of these, a runner hands its flow over. One start of Spark then serves all jobs. */
  static final List<String> FLOW_OPTIONS =
      List.of("--from", "--exclusive", "--spark", "-h", "-qh", "-hq", "--help", "--version");

  private final FlowPlan plan;
  private final Function<Path, String> place;
  private final List<String> lines = new ArrayList<>();

  Runner(FlowPlan plan, Function<Path, String> place) {
    this.plan = plan;
    this.place = place;
  }

  final String text() {
    begin(HEADING);
    List<Task> tasks = plan.tasks();
    if (plan.exclusive() || !plan.snapshots().isEmpty() || !tasks.stream().allMatch(this::canRun)) {
      handOver(place.apply(plan.file()));
      return end(lines);
    }
    prepare(
        place.apply(plan.file()),
        tasks.stream().anyMatch(Task.Command.class::isInstance),
        place.apply(plan.folder()));
    comment("Nothing runs unless every script is right.");
    for (Task task : tasks) {
      if (task instanceof Task.Script) {
        step(call(task, true), null);
      }
    }
    comment("The steps.");
    for (PlannedStep step : plan.steps()) {
      PlannedStep remedy = step.onFailure();
      step(call(step.task(), false), remedy == null ? null : call(remedy.task(), false));
    }
    return end(lines);
  }

  final void write(String text) {
    lines.addAll(List.of(text.split("\n", -1)));
  }

  private String call(Task task, boolean check) {
    return switch (task) {
      case Task.Script(String path) -> {
        Path script = plan.resolve(path);
        yield job(
            place.apply(script), place.apply(FlowPaths.folderOf(script)), check ? " --check" : "");
      }
      case Task.Command(String line) -> command(line);
      case Task.Sql _ -> throw new IllegalArgumentException("no shell runs SQL");
    };
  }

  abstract boolean canRun(Task task);

  abstract void begin(List<String> heading);

  /** Paths here and below start at the runner's folder, which is itself the empty path. */
  abstract void handOver(String flow);

  abstract void prepare(String flow, boolean hasCommands, String folder);

  abstract void comment(String text);

  abstract String job(String script, String folder, String options);

  abstract String command(String line);

  /** Writes a call that ends the runner with its status if it fails, after any remedy. */
  abstract void step(String call, @Nullable String remedy);

  abstract String end(List<String> written);
}

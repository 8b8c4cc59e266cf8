package org.sluice.flow.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.edit.Task;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Snapshot;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.order.StepOrder;

/**
 * What a flow does: the one reading of its model that runs, runners and schedules share.
 *
 * @param file as messages name it
 * @param steps in the order in which they run
 * @param snapshots the names of connections
 * @param problems what keeps it from running, whatever its scripts say
 */
public record FlowPlan(
    Path file,
    List<PlannedStep> steps,
    List<String> snapshots,
    boolean exclusive,
    List<String> problems) {
  public FlowPlan {
    steps = List.copyOf(steps);
    snapshots = List.copyOf(snapshots);
    problems = List.copyOf(problems);
  }

  public static FlowPlan read(Path file) throws ModelFileException {
    return of(FlowFile.read(file), file);
  }

  public static FlowPlan of(Batch batch, Path file) {
    var steps = new ArrayList<PlannedStep>();
    var problems = new ArrayList<String>();
    for (Flowlet flowlet : batch.getFlowlets()) {
      StepOrder order = StepOrder.of(flowlet);
      order.problems().forEach(problem -> problems.add(problem.message()));
      for (Step step : order.steps()) {
        steps.add(
            planned(step, StepOrder.onFailureOf(step).map(own -> planned(own, null)).orElse(null)));
      }
    }
    List<Step> all = Flows.all(batch, Step.class);
    all.forEach(step -> gapIn(step).ifPresent(problems::add));
    if (all.isEmpty()) {
      problems.add("the flow has no steps");
    }
    List<String> snapshots = batch.getSnapshots().stream().map(Snapshot::getConnection).toList();
    return new FlowPlan(file, steps, snapshots, batch.isExclusive(), problems);
  }

  /** Where its relative paths start, and its commands run. */
  public Path folder() {
    return FlowPaths.folderOf(file);
  }

  public Path resolve(String path) {
    return FlowPaths.resolve(file, path);
  }

  /** All that may run, on failure too, each once. */
  public List<Task> tasks() {
    return tasksFrom(0);
  }

  /** The same for a run that starts at the step with this index. */
  public List<Task> tasksFrom(int first) {
    return stepsFrom(first).map(PlannedStep::task).distinct().toList();
  }

  /** The connections that the flow itself names, for snapshots and SQL steps. */
  public List<Address.Login> logins() {
    Stream<String> ofSteps =
        tasks().stream()
            .flatMap(
                task ->
                    task instanceof Task.Sql sql ? Stream.of(sql.connection()) : Stream.empty());
    return Stream.concat(snapshots.stream(), ofSteps).distinct().map(Address.Login::of).toList();
  }

  /** Steps that began in an earlier snapshot would not agree with the rest. */
  public boolean isResumable() {
    return snapshots.isEmpty();
  }

  /** The place of the step that has this id or, failing that, is the only one with this label. */
  public OptionalInt indexOf(String name) {
    int[] labelled =
        IntStream.range(0, steps.size()).filter(i -> steps.get(i).label().equals(name)).toArray();
    int byId = steps.stream().map(PlannedStep::id).toList().indexOf(name);
    if (byId >= 0) {
      return OptionalInt.of(byId);
    }
    return labelled.length == 1 ? OptionalInt.of(labelled[0]) : OptionalInt.empty();
  }

  /** Such as "step 2 of 3, mask.scl", which heads the step's messages. */
  public String titleOf(PlannedStep step) {
    int index = steps.indexOf(step);
    String place = index < 0 ? "on failure" : "step " + (index + 1) + " of " + steps.size();
    return place + ", " + step.label();
  }

  /** The script of each job, by the title of its step. */
  public Map<String, Path> scriptsByTitle() {
    var scripts = new HashMap<String, Path>();
    stepsFrom(0)
        .forEach(
            step -> {
              if (step.task() instanceof Task.Script(String path)) {
                scripts.put(titleOf(step), resolve(path));
              }
            });
    return scripts;
  }

  private Stream<PlannedStep> stepsFrom(int first) {
    return steps.stream()
        .skip(first)
        .flatMap(step -> Stream.concat(Stream.of(step), Stream.ofNullable(step.onFailure())));
  }

  private static PlannedStep planned(Step step, @Nullable PlannedStep onFailure) {
    return new PlannedStep(step.getId(), Flows.label(step), Task.of(step), onFailure);
  }

  private static Optional<String> gapIn(Step step) {
    String missing =
        switch (Task.of(step)) {
          case Task.Script(String path) when path.isBlank() -> "script";
          case Task.Sql(String path, _) when path.isBlank() -> "file";
          case Task.Sql(_, String connection) when connection.isBlank() -> "connection";
          case Task.Command(String line) when line.isBlank() -> "command";
          case Task.Script _, Task.Sql _, Task.Command _ -> null;
        };
    return Optional.ofNullable(missing)
        .map(what -> "the step " + Flows.label(step) + " has no " + what);
  }
}

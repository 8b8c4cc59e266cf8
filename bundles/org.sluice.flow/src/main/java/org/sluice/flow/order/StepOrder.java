package org.sluice.flow.order;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Step;

/**
 * What a flowlet's arrows mean.
 *
 * @param steps those that run when nothing fails, in their order
 * @param cycle the steps of a cycle of arrows, if there is one
 * @param problems if there are any, the flowlet must not run
 */
public record StepOrder(List<Step> steps, List<Step> cycle, List<StepProblem> problems) {
  public StepOrder {
    steps = List.copyOf(steps);
    cycle = List.copyOf(cycle);
    problems = List.copyOf(problems);
  }

  public static StepOrder of(Flowlet flowlet) {
    var blocks = new ArrayList<Block>(flowlet.getSteps());
    blocks.addFirst(flowlet.getStart());
    var precedence = new Precedence<>(blocks);
    var problems = new ArrayList<StepProblem>();
    var guarded = new HashSet<Block>();
    var remedies = new HashSet<Step>();
    for (Arrow arrow : flowlet.getArrows()) {
      Block from = arrow.getFrom();
      if (!arrow.isOnFailure()) {
        precedence.require(from, arrow.getTo());
        continue;
      }
      remedies.add(arrow.getTo());
      if (!guarded.add(from)) {
        problems.add(new StepProblem(from, name(from) + " has more than one step on failure"));
      }
    }
    List<Step> cycle = steps(precedence.cycle());
    if (!cycle.isEmpty()) {
      problems.add(
          new StepProblem(
              cycle.getFirst(),
              "the arrows form a cycle: " + Precedence.spell(cycle, Flows::label)));
    }
    Set<Block> reached = precedence.from(flowlet.getStart());
    for (Step step : flowlet.getSteps()) {
      if (!reached.contains(step) && !remedies.contains(step)) {
        problems.add(
            new StepProblem(
                step, "no arrows lead from Start to " + name(step) + "; connect it or delete it"));
      }
    }
    return new StepOrder(
        steps(precedence.sorted().stream().filter(reached::contains).toList()), cycle, problems);
  }

  /** The step that runs if this one fails: its own, or else its flowlet's. */
  public static Optional<Step> onFailureOf(Step step) {
    var flowlet = (Flowlet) step.eContainer();
    return Stream.of(step, flowlet.getStart())
        .flatMap(
            block ->
                flowlet.getArrows().stream()
                    .filter(arrow -> arrow.isOnFailure() && arrow.getFrom().equals(block)))
        .map(Arrow::getTo)
        .findFirst()
        .filter(remedy -> !remedy.equals(step));
  }

  private static List<Step> steps(List<Block> blocks) {
    return blocks.stream().filter(Step.class::isInstance).map(Step.class::cast).toList();
  }

  private static String name(Block block) {
    return block instanceof Step step ? Flows.label(step) : "Start";
  }
}

package org.sluice.flow.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Step;

class FlowPlanTest {
  private final Batch batch = Flows.batch("all");
  private final Flowlet flowlet = batch.getFlowlets().getFirst();

  @Test
  void aStepWaitsForEveryArrowThatLeadsToIt() {
    Step first = Flows.append(flowlet, Flows.job("a.scl"));
    Step last = Flows.append(flowlet, Flows.job("sub/a.scl"));
    Step side = loose("side.scl");
    flowlet
        .getArrows()
        .addAll(List.of(Flows.arrow(first, side, false), Flows.arrow(side, last, false)));

    assertThat(plan().steps()).extracting(PlannedStep::id).containsExactly("a", "side", "a-2");
    assertThat(plan().indexOf("side.scl")).hasValue(1);
    assertThat(plan().indexOf("a.scl")).as("a label that two steps have").isEmpty();
  }

  @Test
  void eachFaultOfTheArrowsAndStepsIsNamed() {
    Step first = Flows.append(flowlet, Flows.job("a.scl"));
    Step second = Flows.append(flowlet, Flows.sql("b.sql", ""));
    flowlet.getArrows().add(Flows.arrow(second, first, false));
    Flows.onFailure(first, Flows.command("true"));
    Flows.onFailure(first, Flows.command("false"));
    loose("alone.scl");

    assertThat(plan().problems())
        .containsExactly(
            "a.scl has more than one step on failure",
            "the arrows form a cycle: a.scl -> b.sql -> a.scl",
            "no arrows lead from Start to alone.scl; connect it or delete it",
            "the step b.sql has no connection");
  }

  private Step loose(String script) {
    Step step = Flows.identified(batch, Flows.job(script));
    flowlet.getSteps().add(step);
    return step;
  }

  private FlowPlan plan() {
    return FlowPlan.of(batch, Path.of("all.flow"));
  }
}

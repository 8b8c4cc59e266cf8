package org.sluice.engine.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.section.RunContext;
import org.sluice.engine.section.SectionRules;
import org.sluice.engine.section.SectionState;
import org.sluice.engine.section.Stage;
import org.sluice.engine.source.Location;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Turnstile;

/** The shared side of all a job's sections. */
public final class SharedSections {
  private final List<SectionState> inputs = new ArrayList<>();
  private final List<SectionState> outputs = new ArrayList<>();
  private final List<SectionState> screens = new ArrayList<>();
  private final Map<SectionState, Drought> droughts = new HashMap<>();
  private final Delivery delivery;
  private final Succession succession;
  private final RunContext context;
  private final Turnstile rejectTurnstile;

  SharedSections(Setup setup, Delivery delivery, Succession succession) {
    this.succession = succession;
    this.delivery = delivery;
    Job job = setup.job();
    Crew crew = setup.reading().crew();
    Memory memory = setup.resources().memory();
    var files = new ArrayList<RunContext.SourceFile>();
    for (int i = 0; i < job.inputs().size(); i++) {
      Input input = job.inputs().get(i);
      String name = "input " + i;
      var state =
          new SectionState(
              name,
              SectionRules.of(job, input, sink(delivery, input.rejects())),
              succession,
              memory);
      inputs.add(state);
      if (Drought.threatens(input)) {
        droughts.put(state, new Drought(name, input, succession));
      }
      for (Location source : setup.sources().get(i)) {
        files.add(new RunContext.SourceFile(source.name(), input.format(), state));
      }
    }
    for (SectionRules rules : SectionRules.ofOutputs(job, rejects -> sink(delivery, rejects))) {
      String name = "output " + outputs.size();
      outputs.add(new SectionState(name, rules, succession, memory));
      screens.add(new SectionState(name + " screen", rules.unlimited(), succession, memory));
    }
    SectionState inrec =
        job.inrec() == null
            ? null
            : new SectionState("inrec", SectionRules.of(job.inrec()), succession, memory);

    context =
        new RunContext(
            job,
            setup.lineage(),
            setup.resources(),
            files,
            inrec,
            !job.rejects().isEmpty(),
            setup.observer(),
            new ConcurrentHashMap<>());
    rejectTurnstile = crew.turnstile();
  }

  public List<SectionState> inputs() {
    return inputs;
  }

  public List<SectionState> outputs() {
    return outputs;
  }

  public RunContext context() {
    return context;
  }

  /** The states of the outputs, or of their trial. */
  List<SectionState> outputs(Stage.Kind kind) {
    return kind == Stage.Kind.SCREEN ? screens : outputs;
  }

  /** Null unless the input generates records that may not pass. */
  @Nullable Drought droughtOf(SectionState input) {
    return droughts.get(input);
  }

  Succession succession() {
    return succession;
  }

  Delivery delivery() {
    return delivery;
  }

  RejectQueue rejectQueue(Batch batch, Columns records) {
    return new RejectQueue(context, batch, records, rejectTurnstile);
  }

  private static @Nullable RejectSink sink(Delivery delivery, @Nullable Rejects rejects) {
    return rejects == null ? null : delivery.rejects(rejects);
  }
}

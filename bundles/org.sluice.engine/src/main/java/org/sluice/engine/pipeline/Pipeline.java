package org.sluice.engine.pipeline;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.section.SectionState;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;

/** Runs a plan from its sources to a delivery, once. */
public final class Pipeline {
  private final Setup setup;
  private final Delivery delivery;
  private final Crew crew;
  private final Sections shared;
  private final List<InputRecords> inputs;
  private volatile @Nullable SortStep sort;
  private volatile long sorted = -1;
  private long duplicates;

  public Pipeline(Setup setup, Delivery delivery) {
    this.setup = setup;
    this.delivery = delivery;
    this.crew = setup.reading().crew();
    this.shared = new Sections(setup, delivery);
    this.inputs = Inputs.of(setup);
  }

  /** The calling thread needs {@linkplain Crew#withDeepStack a deep stack}. */
  public void run(Runnable whenRead) {
    switch (setup.job().action()) {
      case Action.Report _ -> readAll((intake, _) -> report(intake), () -> false);
      case Action.Sort action -> {
        try (var step = new SortStep(setup, action, shared, delivery)) {
          sort = step;
          readAll(step::load, step::makeRoom);
          sorted = step.entries();
          whenRead.run();
          duplicates = step.unload();
        }
      }
    }
    Outputs.finish(setup.job(), shared, crew);
  }

  public Sections sections() {
    return shared;
  }

  public List<InputRecords> inputs() {
    return inputs;
  }

  /** The records that the sort dropped for their keys. */
  public long duplicates() {
    return duplicates;
  }

  /** How many records are to come out of the sort, or -1 while they still go in. */
  public long sorted() {
    return sorted;
  }

  /** How many have come out. */
  public long delivered() {
    SortStep step = sort;
    return step == null ? 0 : step.delivered();
  }

  private void readAll(BiFunction<Intake, Integer, Intake> wiring, BooleanSupplier makeRoom) {
    for (int i = 0; i < inputs.size(); i++) {
      SectionState state = shared.inputs().get(i);
      try (InputRecords files = inputs.get(i)) {
        Map<Integer, Intake> intakes = new ConcurrentHashMap<>();
        IntFunction<Intake> intake =
            thread -> wiring.apply(new Intake(files, state, shared, crew), thread);
        do {
          crew.run(thread -> intakes.computeIfAbsent(thread, intake::apply));
        } while (files.hasMore() && !state.isFull() && makeRoom.getAsBoolean());
      }
    }
  }

  private Intake report(Intake intake) {
    var outputs =
        new Outputs(setup.job(), shared, intake.record(), intake.rejects(), intake.batch());
    Consumer<Ticket> deliver = delivery.wire(outputs.written(), intake.batch());
    return intake.then(
        ticket -> {
          outputs.run(ticket, intake.record().rows());
          deliver.accept(ticket);
        },
        () -> false);
  }
}

package org.sluice.engine.pipeline;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Action;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.section.SectionState;
import org.sluice.engine.sort.PartSize;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;

/** Runs a plan from its sources to a delivery, once. */
public final class Pipeline {
  private final Setup setup;
  private final Delivery delivery;
  private final Crew crew;
  private final SharedSections shared;
  private final List<InputRecords> inputs;
  private volatile @Nullable Sorter sorter;
  private volatile long sorted = -1;
  private long duplicates;
  private @Nullable JoinResult joined;

  public Pipeline(Setup setup, Delivery delivery) {
    this.setup = setup;
    this.delivery = delivery;
    this.crew = setup.reading().crew();
    this.shared = new SharedSections(setup, delivery);
    this.inputs = Inputs.of(setup);
  }

  /** The calling thread needs {@linkplain Crew#withDeepStack a deep stack}. */
  public void run(Runnable whenRead) {
    switch (setup.job().action()) {
      case Action.Report _ -> readAll((intake, _) -> report(intake), () -> false);
      case Action.Check check -> check(check);
      case Action.Ordering sort ->
          duplicates = sort(own -> new SortStep(setup, sort, shared, own), whenRead).dropped();
      case Action.Join join ->
          joined = sort(own -> new JoinStep(setup, join, shared, own), whenRead).result();
    }
    Outputs.finish(setup.job(), shared, crew);
  }

  public SharedSections sections() {
    return shared;
  }

  public List<InputRecords> inputs() {
    return inputs;
  }

  /** The records that the sort dropped for their keys. */
  public long duplicates() {
    return duplicates;
  }

  /** Null unless the job has joined its inputs. */
  public @Nullable JoinResult joined() {
    return joined;
  }

  /** How many records are to come out of the sort, or -1 while they still go in. */
  public long sorted() {
    return sorted;
  }

  /** How many have come out. */
  public long delivered() {
    Sorter running = sorter;
    return running == null ? 0 : running.drained();
  }

  private void check(Action.Check check) {
    var order = new OrderCheck(check, shared.context(), crew);
    readAll(
        (intake, _) ->
            report(order.watch(intake, SortKeys.of(setup.job(), check.keys(), intake.record()))),
        () -> false);
  }

  /** Takes all the records through a step, and returns it when it is done. */
  private <S extends SortingStep> S sort(Function<Sorter, S> newStep, Runnable whenRead) {
    Limits limits = setup.reading().limits();
    Resources resources = setup.resources();
    var partSize = new PartSize(2 * limits.batchBytes(), Math.max(1, limits.batchRows() / 2));
    try (var own = new Sorter(crew, resources.memory()::unreserved, resources.temp(), partSize)) {
      sorter = own;
      S step = newStep.apply(own);
      readAll(step::load, step::makeRoom);
      step.endLoading();
      sorted = own.entries();
      whenRead.run();
      step.unload();
      return step;
    }
  }

  private void readAll(BiFunction<Intake, Integer, Intake> wiring, BooleanSupplier makeRoom) {
    for (int i = 0; i < inputs.size(); i++) {
      int index = i;
      SectionState state = shared.inputs().get(i);
      try (InputRecords files = inputs.get(i)) {
        Map<Integer, Intake> intakes = new ConcurrentHashMap<>();
        IntFunction<Intake> intake =
            thread -> wiring.apply(new Intake(setup, index, files, shared), thread);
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

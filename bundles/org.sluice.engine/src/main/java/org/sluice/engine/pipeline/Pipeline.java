package org.sluice.engine.pipeline;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Action;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.section.SectionState;
import org.sluice.engine.sort.PartConsumer;
import org.sluice.engine.sort.PartSize;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Carry;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Ticket;

/**
 * Runs a plan from its sources to a delivery, once: {@linkplain #run whole}, or as one slice of a
 * run, which {@linkplain #read reads}, {@linkplain #write writes} or {@linkplain #finish finishes}.
 * The calling thread needs {@linkplain Crew#withDeepStack a deep stack}.
 */
public final class Pipeline {
  private final Setup setup;
  private final Delivery delivery;
  private final Crew crew;
  private final SharedSections shared;
  private final List<InputRecords> inputs;
  private volatile @Nullable Sorter sorter;
  private volatile long sorted = -1;
  private long duplicates;
  private JoinResult joined = JoinResult.NONE;

  public Pipeline(Setup setup, Delivery delivery) {
    this(setup, delivery, new Succession(setup.reading().crew(), Carry.NONE), Inputs.of(setup));
  }

  private Pipeline(
      Setup setup, Delivery delivery, Succession succession, List<InputRecords> inputs) {
    this.setup = setup;
    this.delivery = delivery;
    this.crew = setup.reading().crew();
    this.shared = new SharedSections(setup, delivery, succession);
    this.inputs = inputs;
  }

  /**
   * One slice of a run.
   *
   * @param piece null if it reads nothing
   */
  public static Pipeline ofSlice(
      Setup setup, Delivery delivery, Succession succession, @Nullable Piece piece) {
    return new Pipeline(setup, delivery, succession, Inputs.of(setup, piece, succession));
  }

  public void run(Runnable whenRead) {
    load(
        (step, own) -> {
          sorted = own.entries();
          whenRead.run();
          step.unload();
        });
    finish();
  }

  /**
   * Reads the piece. A job that sorts or joins hands its entries on in order, as blocks for {@link
   * #write}; any other delivers its records.
   *
   * @param consumers makes what takes the sorted parts, given how many entries there are
   */
  public void read(LongFunction<PartConsumer> consumers) {
    load((step, own) -> own.drain(_ -> step.thinning(consumers.apply(own.entries()))));
  }

  /** Binds every step of a slice that reads nothing, which opens the job's keys and sets. */
  public void rehearse() {
    load((_, _) -> {});
  }

  /** Delivers what comes of a range of keys, whose blocks come in the order of their pieces. */
  public void write(Iterator<byte[]> blocks) {
    sort(
        (step, own) -> {
          own.addAll(blocks);
          step.unload();
        });
  }

  /** Delivers what is due after the job's last record. */
  public void finish() {
    Outputs.finish(setup.job(), shared, crew);
  }

  public RunCounts counts() {
    var read = new ArrayList<SectionCounts>();
    for (int i = 0; i < inputs.size(); i++) {
      InputRecords records = inputs.get(i);
      read.add(SectionCounts.of(shared.inputs().get(i), records.skipped(), records.remarks()));
    }
    return new RunCounts(
        read,
        SectionCounts.of(shared.context().inrec()),
        shared.outputs().stream().map(SectionCounts::of).toList(),
        duplicates,
        joined,
        Map.copyOf(shared.context().remarks()));
  }

  public SharedSections sections() {
    return shared;
  }

  public List<InputRecords> inputs() {
    return inputs;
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

  private void load(BiConsumer<SortingStep, Sorter> whenLoaded) {
    switch (setup.job().action()) {
      case Action.Report _ -> readAll((intake, _) -> report(intake), () -> false);
      case Action.Check check -> check(check);
      case Action.Ordering _, Action.Join _ ->
          sort(
              (step, own) -> {
                readAll(step::load, step::makeRoom);
                step.endLoading();
                whenLoaded.accept(step, own);
              });
    }
  }

  private void check(Action.Check check) {
    var order = new OrderCheck(check, shared);
    readAll(
        (intake, _) ->
            report(order.watch(intake, SortKeys.of(setup.job(), check.keys(), intake.record()))),
        () -> false);
  }

  private void sort(BiConsumer<SortingStep, Sorter> work) {
    Limits limits = setup.reading().limits();
    Resources resources = setup.resources();
    var partSize = new PartSize(2 * limits.batchBytes(), Math.max(1, limits.batchRows() / 2));
    try (var own = new Sorter(crew, resources.memory()::unreserved, resources.temp(), partSize)) {
      sorter = own;
      Action action = setup.job().action();
      SortingStep step =
          action instanceof Action.Join join
              ? new JoinStep(setup, join, shared, own)
              : new SortStep(setup, (Action.Ordering) action, shared, own);
      work.accept(step, own);
      duplicates = step.dropped();
      joined = step.joined();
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

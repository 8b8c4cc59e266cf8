package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.sort.DuplicateFilter;
import org.sluice.engine.sort.Part;
import org.sluice.engine.sort.PartConsumer;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;

/**
 * A job's sort or merge, with what each thread does on either side of it. A lone output that does
 * not care for order makes its lines before the sort, so that only they have to go through it.
 */
final class SortStep implements SortingStep {
  private final Setup setup;
  private final Job job;
  private final Action.Ordering sort;
  private final SharedSections shared;
  private final Delivery delivery;
  private final Sorter sorter;
  private final @Nullable DuplicateFilter duplicates;
  private final @Nullable OrderCheck order;
  private final boolean writesEarly;
  private final boolean folds;
  private final @Nullable Folding folding;
  private final List<Integer> cargoIds;
  private boolean filtering;

  SortStep(Setup setup, Action.Ordering sort, SharedSections shared, Sorter sorter) {
    this.setup = setup;
    this.job = setup.job();
    this.sort = sort;
    this.shared = shared;
    this.delivery = shared.delivery();
    this.sorter = sorter;
    Crew crew = setup.reading().crew();
    duplicates =
        sort.duplicates() == Action.Duplicates.KEEP_ALL
            ? null
            : new DuplicateFilter(crew, sort.duplicates() == Action.Duplicates.KEEP_FIRST);
    order = sort instanceof Action.Merge ? new OrderCheck(sort, shared) : null;
    writesEarly = canWriteEarly();
    folds = sort instanceof Action.Sort plain && Folding.suits(setup, plain, shared);
    cargoIds = writesEarly ? List.of(Cargo.WRITTEN) : new Unloader().cargo.ids();
    folding = folds ? new Folding(setup, sort.keys(), shared, sorter, cargoIds) : null;
  }

  @Override
  public Intake load(Intake intake, int thread) {
    if (folding != null) {
      return folding.load(intake, thread);
    }
    Section record = intake.record();
    Texts keys = SortKeys.of(job, sort.keys(), record);
    if (order != null) {
      order.watch(intake, keys);
    }
    if (writesEarly) {
      var outputs = new Outputs(job, shared, record, intake.rejects(), intake.batch());
      Delivery.Written written = outputs.written().getFirst();
      Texts[] payload = {written.lines()};
      return intake.then(
          ticket -> {
            outputs.run(ticket, record.rows());
            sorter.add(thread, ticket, written.rows(), keys, payload);
          },
          sorter::isFull);
    }

    Texts[] payload = Cargo.load(cargoIds, intake);
    Function<Ticket, Rows> sound = soundRows(intake);
    return intake.then(
        ticket -> sorter.add(thread, ticket, sound.apply(ticket), keys, payload), sorter::isFull);
  }

  @Override
  public void endLoading() {
    if (folding != null) {
      folding.drain();
    }
  }

  @Override
  public boolean makeRoom() {
    return folding == null ? sorter.makeRoom() : folding.makeRoom();
  }

  @Override
  public void unload() {
    filtering = true;
    sorter.drain(_ -> duplicates == null ? new Unloader() : duplicates.before(new Unloader()));
  }

  @Override
  public PartConsumer thinning(PartConsumer consumer) {
    filtering = sort.duplicates() == Action.Duplicates.KEEP_FIRST;
    return filtering ? requireNonNull(duplicates).before(consumer) : consumer;
  }

  @Override
  public long dropped() {
    return duplicates == null || !filtering ? 0 : sorter.drained() - duplicates.kept();
  }

  /** A record that an output would have rejected must not count as the first of its key. */
  private Function<Ticket, Rows> soundRows(Intake intake) {
    Section record = intake.record();
    if (duplicates == null || job.inputs().stream().allMatch(input -> input.rejects() == null)) {
      return _ -> record.rows();
    }
    var screen =
        new Outputs(job, shared, Stage.Kind.SCREEN, record, intake.rejects(), intake.batch());
    return ticket -> screen.run(ticket, record.rows());
  }

  private boolean canWriteEarly() {
    if (duplicates != null
        || !setup.observer().equals(Observer.NONE)
        || job.outputs().size() > 1
        || job.outputs().getFirst().layout() instanceof Layout.AsRead) {
      return false;
    }
    var trial = new Cargo(false);
    return new Outputs(job, shared, trial, shared.rejectQueue(trial.batch(), trial), trial.batch())
        .ignoreOrder();
  }

  /** One thread's way from the sorter to the delivery. */
  private final class Unloader implements PartConsumer {
    private final Cargo cargo = new Cargo(SortKeys.areLines(job, sort.keys()));
    private final Consumer<Ticket> step;

    Unloader() {
      Batch batch = cargo.batch();
      if (writesEarly) {
        step =
            delivery.wire(
                List.of(new Delivery.Written(cargo.column(Cargo.WRITTEN), batch.rows(), null)),
                batch);
        return;
      }

      // After a fold, there are no records left to reject.
      RejectQueue rejects = shared.rejectQueue(batch, folds ? _ -> new Texts() : cargo);
      var outputs =
          new Outputs(
              job,
              shared,
              folds ? Stage.Kind.AFTER_FOLD : Stage.Kind.OUTPUTS,
              cargo,
              rejects,
              batch);
      Consumer<Ticket> deliver = delivery.wire(outputs.written(), batch);
      if (!folds && (outputs.canFail() || !setup.observer().equals(Observer.NONE))) {
        cargo.column(Cargo.ORIGIN);
      }
      step =
          ticket -> {
            outputs.run(ticket, batch.rows());
            deliver.accept(ticket);
            rejects.flush(ticket);
          };
    }

    @Override
    public void accept(Ticket ticket, Part part) {
      int from = 0;
      do {
        int to = Math.min(part.count(), from + setup.reading().limits().batchRows());
        cargo.unload(part, from, to);
        if (folds) {
          FoldedEntries.takeOrigins(part, from, cargo.batch());
        }
        step.accept(new Ticket(ticket.number(), to == part.count()));
        from = to;
      } while (from < part.count());
    }
  }
}

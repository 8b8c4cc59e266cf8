package org.sluice.engine.pipeline;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.plan.Action;
import org.sluice.engine.read.BatchReader;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.RunContext;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.SectionState;
import org.sluice.engine.section.Stage;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;

/**
 * One thread's way from an input's files through that section and, unless a join comes first,
 * {@code /INREC}.
 */
final class Intake implements Worker {
  private final Batch batch = new Batch();
  private final int index;
  private final BatchReader reader;
  private final RejectQueue rejects;
  private final Section input;
  private final Stage inputStage;
  private final @Nullable RecordStep inrec;
  private final @Nullable Drought drought;
  private final Crew crew;
  private Consumer<Ticket> check = _ -> {};
  private Consumer<Ticket> next = _ -> {};
  private BooleanSupplier paused = () -> false;

  Intake(Setup setup, int index, InputRecords records, SharedSections shared) {
    SectionState state = shared.inputs().get(index);
    RunContext context = shared.context();
    this.index = index;
    crew = setup.reading().crew();
    drought = shared.droughtOf(state);
    reader = records.reader(batch);
    rejects = shared.rejectQueue(batch, reader);
    input = new Section(context, state, reader, batch);
    inputStage = new Stage(context, Stage.Kind.INPUT, List.of(input), rejects);
    inrec =
        setup.job().action() instanceof Action.Join
            ? null
            : RecordStep.of(context, input, rejects, batch);
  }

  /** Which of the job's inputs it reads. */
  int index() {
    return index;
  }

  Batch batch() {
    return batch;
  }

  RejectQueue rejects() {
    return rejects;
  }

  /** The section whose records the action gets. */
  Section record() {
    return inrec == null ? input : inrec.section();
  }

  /** Says what may fail each batch before it is handed on. */
  Intake checking(Consumer<Ticket> step) {
    check = step;
    return this;
  }

  /** Says what follows for each batch, and when to take no more for now. */
  Intake then(Consumer<Ticket> step, BooleanSupplier pause) {
    next = step;
    paused = pause;
    return this;
  }

  @Override
  public boolean take() {
    return !paused.getAsBoolean() && reader.take();
  }

  @Override
  public void finish(Ticket ticket) {
    Ticket own;
    do {
      own = reader.read(ticket);
      run(own);
    } while (!own.last());
  }

  private void run(Ticket ticket) {
    inputStage.run(ticket, batch.rows(), reader.faults());
    if (drought != null) {
      drought.watch(ticket, batch.size(), input.rows());
    }
    if (input.isFull()) {
      crew.stopAfter(ticket);
    }
    if (inrec != null) {
      inrec.stage().run(ticket, input.rows());
    }
    check.accept(ticket);
    next.accept(ticket);
    rejects.flush(ticket);
  }
}

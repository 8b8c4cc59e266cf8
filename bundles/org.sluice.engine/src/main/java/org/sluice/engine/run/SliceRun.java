package org.sluice.engine.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.work.Carry;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Ticket;

/**
 * One attempt at a slice of a run, on any machine. It changes no target: an {@link Assembly} takes
 * the result of one attempt at each slice. The calling thread needs a deep stack.
 */
public final class SliceRun implements Delivery {
  private final SliceTargets targets;
  private final TargetDelivery delivery;
  private final @Nullable RejectJournal rejects;

  private SliceRun(Setup setup, SliceTargets targets) {
    this.targets = targets;
    this.delivery = new TargetDelivery(setup, targets);
    this.rejects = setup.job().rejects().isEmpty() ? null : new RejectJournal(setup.job(), targets);
  }

  /**
   * Has a pipeline do its work.
   *
   * @param notes where the setup's resources put theirs
   * @param piece what the pipeline reads, if anything
   * @throws JobFailure if a file fails it, which it may not at the next attempt
   */
  public static SliceResult of(
      Setup setup,
      List<String> notes,
      Map<String, SliceTargets.Stage> stages,
      Carry carry,
      @Nullable Piece piece,
      Consumer<Pipeline> work) {
    Surroundings there = setup.resources().surroundings();
    try (var targets = new SliceTargets(there.directory(), there.volumes(), stages)) {
      var slice = new SliceRun(setup, targets);
      var succession = new Succession(setup.reading().crew(), carry);
      Pipeline pipeline = Pipeline.ofSlice(setup, slice, succession, piece);
      String failure = failureOf(() -> work.accept(pipeline));
      Map<String, String> parts = slice.finish();
      String bad = parts.remove(RejectJournal.NAME);
      return new SliceResult(
          pipeline.counts(),
          succession.legacy(),
          parts,
          bad,
          setup.reading().header().get(),
          List.copyOf(notes),
          setup.resources().remarks(),
          piece != null && pipeline.sections().inputs().get(piece.input()).isFull(),
          failure);
    }
  }

  @Override
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return delivery.records(output, scope, record);
  }

  @Override
  public Consumer<Ticket> wire(List<Written> outputs, Batch batch) {
    return delivery.wire(outputs, batch);
  }

  @Override
  public RejectSink rejects(Rejects own) {
    return requireNonNull(rejects).sinkOf(own);
  }

  private static @Nullable String failureOf(Runnable work) {
    try {
      work.run();
      return null;
    } catch (JobFailure failure) {
      if (failure.mayPass()) {
        throw failure;
      }
      return failure.getMessage();
    }
  }

  private Map<String, String> finish() {
    delivery.finishParts();
    if (rejects != null) {
      rejects.finish();
    }
    return targets.finish();
  }
}

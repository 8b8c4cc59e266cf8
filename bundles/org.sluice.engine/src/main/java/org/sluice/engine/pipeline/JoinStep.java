package org.sluice.engine.pipeline;

import java.util.concurrent.atomic.LongAdder;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.join.JoinCounts;
import org.sluice.engine.join.Pairing;
import org.sluice.engine.join.Pairs;
import org.sluice.engine.join.Role;
import org.sluice.engine.key.Keys;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.Section;
import org.sluice.engine.sort.Sorter;
import org.sluice.engine.work.Ticket;

/**
 * A job's join. Both inputs go into the one sorter, and {@code /INREC} is built from the rows that
 * come out.
 */
final class JoinStep implements SortingStep {
  private final Setup setup;
  private final Job job;
  private final Action.Join join;
  private final SharedSections shared;
  private final Sorter sorter;
  private final LongAdder rejected = new LongAdder();

  /** It only tells which columns the steps after the join ask for. */
  private final JoinedCargo wanted;

  private JoinCounts found = JoinCounts.ZERO;

  JoinStep(Setup setup, Action.Join join, SharedSections shared, Sorter sorter) {
    this.setup = setup;
    this.job = setup.job();
    this.join = join;
    this.shared = shared;
    this.sorter = sorter;
    this.wanted = new Unloader().cargo;
  }

  @Override
  public Intake load(Intake intake, int thread) {
    boolean left = intake.index() == join.left();
    Section record = intake.record();
    Texts keys =
        record.compute(
            Keys.bindMarked(
                new Binder(record.scope(), "/JOIN"),
                join.conditions().stream()
                    .map(left ? Expr.Comparison::left : Expr.Comparison::right)
                    .toList(),
                SortKeys.page(job),
                (left ? Role.LEFT : Role.RIGHT).mark(),
                (left ? Role.LONE_LEFT : Role.LONE_RIGHT).mark()));
    Texts[] payload = Cargo.load((left ? wanted.left() : wanted.right()).ids(), intake);
    return intake.then(
        ticket -> sorter.add(thread, ticket, record.rows(), keys, payload), sorter::isFull);
  }

  @Override
  public boolean makeRoom() {
    return sorter.makeRoom();
  }

  @Override
  public void unload() {
    var rules = new Pairing.Rules(join.kept(), wanted.left().missing(), wanted.right().missing());
    try (var pairing =
        new Pairing(setup.reading().crew(), setup.reading().limits(), setup.resources().temp())) {
      found = pairing.run(sorter, rules, Unloader::new);
    }
  }

  @Override
  public JoinResult joined() {
    return new JoinResult(found, rejected.sum());
  }

  /** One thread's way from the joined rows to the delivery. */
  private final class Unloader implements BiConsumer<Ticket, Pairs> {
    private final JoinedCargo cargo = new JoinedCargo(job, join);
    private final Batch batch = cargo.batch();
    private final RejectQueue rejects = shared.rejectQueue(batch, cargo);
    private final @Nullable RecordStep inrec =
        RecordStep.of(shared.context(), cargo, rejects, batch);
    private final Outputs outputs =
        new Outputs(job, shared, inrec == null ? cargo : inrec.section(), rejects, batch);
    private final Consumer<Ticket> deliver = shared.delivery().wire(outputs.written(), batch);

    Unloader() {
      if (inrec != null || outputs.canFail() || !setup.observer().equals(Observer.NONE)) {
        cargo.carryOrigins();
      }
    }

    @Override
    public void accept(Ticket ticket, Pairs pairs) {
      cargo.unload(pairs);
      Rows rows = batch.rows();
      if (inrec != null) {
        inrec.stage().run(ticket, rows);
        rejected.add((long) rows.count() - inrec.stage().live().count());
        rows = inrec.section().rows();
      }
      rejected.add((long) rows.count() - outputs.run(ticket, rows).count());
      deliver.accept(ticket);
      rejects.flush(ticket);
    }
  }
}

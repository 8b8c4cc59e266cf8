package org.sluice.engine.section;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/** One thread's bad records of a batch, which wait to be written in the order of the batches. */
public final class RejectQueue {
  private final RunContext context;
  private final Batch batch;
  private final Turnstile turnstile;
  private final Texts asRead;
  private final List<Rejected> waiting = new ArrayList<>();

  private record Rejected(int row, Fault fault, SectionState section, boolean ofPair) {}

  public RejectQueue(RunContext context, Batch batch, Columns records, Turnstile turnstile) {
    this.context = context;
    this.batch = batch;
    this.turnstile = turnstile;
    this.asRead = context.hasRejects() ? records.column(Columns.AS_READ) : new Texts();
  }

  /** Writes the batch's bad records, once it has been through all its stages. */
  public void flush(Ticket ticket) {
    if (!context.hasRejects()) {
      return;
    }
    waiting.sort(Comparator.comparingInt(Rejected::row));
    turnstile.enter(ticket);
    waiting.forEach(this::write);
    turnstile.leave(ticket);
    waiting.clear();
  }

  Batch batch() {
    return batch;
  }

  void add(int row, Fault fault, SectionState section) {
    waiting.add(new Rejected(row, fault, section, false));
  }

  /** Adds an input's record that may be in other pairs too, and counts only in the first. */
  void addOfPair(int row, Fault fault, SectionState input) {
    waiting.add(new Rejected(row, fault, input, true));
  }

  private void write(Rejected rejected) {
    int row = rejected.row();
    long origin = context.culprit(batch, row, rejected.fault());
    byte[] record = origin == batch.origin(row) ? asRead.bytes(row) : batch.partners().asRead(row);
    if (!rejected.ofPair() || rejected.section().rejectOnce(origin, record)) {
      requireNonNull(rejected.section().rules().rejects())
          .reject(
              context.describe(batch, row, rejected.fault()),
              record,
              context.fileOf(origin).format());
    }
  }
}

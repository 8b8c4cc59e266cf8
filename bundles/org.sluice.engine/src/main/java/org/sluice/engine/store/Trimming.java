package org.sluice.engine.store;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.plan.Input;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;

/** Drops the first and last records of each source of an input, as the script asks. */
final class Trimming {
  private final Input input;
  private final Turnstile turnstile;
  private final Deque<Held> held = new ArrayDeque<>();
  private int file = -1;
  private long toSkip;
  private long skipped;

  /** A record that may be among the last, and so waits for later ones. */
  private record Held(long place, List<Optional<byte[]>> columns, @Nullable Fault fault) {}

  Trimming(Input input, Turnstile turnstile) {
    this.input = input;
    this.turnstile = turnstile;
  }

  long skipped() {
    return skipped + held.size();
  }

  void apply(Ticket ticket, StoreInput.Open from, RecordBatch records) {
    Rows rows = records.batch().rows();
    if (input.skip() == 0 && input.skipLast() == 0) {
      rows.all(records.size());
      return;
    }
    turnstile.enter(ticket);
    if (from.index() != file) {
      file = from.index();
      toSkip = Math.max(0, input.skip() - (from.source().hasHeader() ? 1 : 0));
      skipped += held.size();
      held.clear();
    }
    if (input.skipLast() > 0) {
      delay(records);
    }
    int first = (int) Math.min(toSkip, records.size());
    toSkip -= first;
    skipped += first;
    turnstile.leave(ticket);
    rows.all(records.size()).slice(first, records.size());
    records.faults().keepOnly(rows);
  }

  /** Refills the batch with the records that enough others are known to follow. */
  private void delay(RecordBatch records) {
    for (int row = 0; row < records.size(); row++) {
      var columns = new ArrayList<Optional<byte[]>>();
      for (Texts column : records.wanted()) {
        columns.add(column.isNull(row) ? Optional.empty() : Optional.of(column.bytes(row)));
      }
      held.add(
          new Held(
              Batch.placeOf(records.batch().origin(row)),
              columns,
              records.faults().byRow().get(row)));
    }
    records.begin(records.size());
    while (held.size() > input.skipLast()) {
      restore(held.remove(), records);
    }
  }

  private static void restore(Held record, RecordBatch records) {
    int row = records.add(record.place());
    for (int i = 0; i < record.columns().size(); i++) {
      Texts column = records.wanted().get(i);
      record.columns().get(i).ifPresent(value -> column.put(row, value));
    }
    if (record.fault() != null) {
      records.faults().add(row, record.fault());
    }
  }
}

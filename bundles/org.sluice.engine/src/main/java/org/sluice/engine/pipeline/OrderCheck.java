package org.sluice.engine.pipeline;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Optional;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Action;
import org.sluice.engine.section.RunContext;
import org.sluice.engine.work.Blob;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/**
 * Fails a job at the first record that is out of order: within its file for {@code /MERGE}, and in
 * the whole input for {@code /CHECK}. Its message shows no key, as that may be personal.
 */
final class OrderCheck {
  private final RunContext context;
  private final boolean eachFile;
  private final boolean unique;
  private final Relay<Optional<Keyed>> last;

  private record Keyed(Blob key, long origin) implements Serializable {}

  OrderCheck(Action.Ordering action, SharedSections shared) {
    this.context = shared.context();
    this.eachFile = action instanceof Action.Merge;
    this.unique = !eachFile && action.duplicates() == Action.Duplicates.KEEP_FIRST;
    this.last = shared.succession().latest("order", Keyed.class);
  }

  /** Has an intake check the keys of each batch before it hands the batch on. */
  Intake watch(Intake intake, Texts keys) {
    return intake.checking(ticket -> check(ticket, intake.batch(), intake.record().rows(), keys));
  }

  private void check(Ticket ticket, Batch batch, Rows rows, Texts keys) {
    Optional<Keyed> before = last.take(ticket);
    if (rows.count() == 0) {
      last.pass(ticket, before);
      return;
    }
    int end = rows.get(rows.count() - 1);
    last.pass(ticket, Optional.of(new Keyed(new Blob(keys.bytes(end)), batch.origin(end))));
    int first = rows.get(0);
    before.ifPresent(
        earlier ->
            judge(
                Arrays.compareUnsigned(earlier.key().bytes(), keys.bytes(first)),
                earlier.origin(),
                batch.origin(first)));
    byte[] data = keys.data();
    for (int i = 1; i < rows.count(); i++) {
      int earlier = rows.get(i - 1);
      int row = rows.get(i);
      int order =
          Arrays.compareUnsigned(
              data, keys.start(earlier), keys.end(earlier), data, keys.start(row), keys.end(row));
      judge(order, batch.origin(earlier), batch.origin(row));
    }
  }

  private void judge(int order, long earlier, long later) {
    if (order < 0
        || (order == 0 && !unique)
        || (eachFile && Batch.fileOf(earlier) != Batch.fileOf(later))) {
      return;
    }
    String other = context.placeOf(earlier);
    throw new JobFailure(
        context.placeOf(later)
            + (order == 0
                ? ": the key repeats that of "
                : ": out of order: the record belongs before ")
            + other
            + (eachFile ? "; /SORT takes files in any order" : ""));
  }
}

package org.sluice.engine.section;

import java.util.Optional;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.work.Blob;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Ticket;

/** Whether a field's value differs from that of the previous record that reached the section. */
record ChangeTest(Node<Texts> key, Flags changed, Relay<Optional<Blob>> previous) {
  void run(Ticket ticket, Rows rows, Handovers handovers) {
    Texts keys = key.evaluate(rows);
    compareNeighbours(keys, rows);
    Optional<Blob> last = previous.take(ticket);
    if (rows.count() > 0) {
      changed.set(rows.get(0), !last.equals(keyOf(rows.get(0))));
      last = keyOf(rows.get(rows.count() - 1));
    }
    handovers.pass(previous, ticket, last);
  }

  private void compareNeighbours(Texts keys, Rows rows) {
    byte[] data = keys.data();
    for (int i = 1; i < rows.count(); i++) {
      int row = rows.get(i);
      int before = rows.get(i - 1);
      int length = keys.length(row);
      boolean same =
          length == keys.length(before)
              && Bytes.equal(data, keys.start(before), data, keys.start(row), length);
      changed.set(row, !same);
    }
  }

  private Optional<Blob> keyOf(int row) {
    return Optional.of(new Blob(key.values().bytes(row)));
  }
}

package org.sluice.engine.run;

import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.sink.Sink;

/** One thread's bytes for a target: for each record, the line of each layout that passed it. */
final class Interleaving {
  private final Delivery.Written[] layouts;
  private final int[] next;
  private byte[] own = Bytes.allocate(0);

  Interleaving(List<Delivery.Written> layouts) {
    this.layouts = layouts.toArray(new Delivery.Written[0]);
    this.next = new int[layouts.size()];
  }

  void gather(Sink.Writer writer) {
    long size = 0;
    int lastRow = -1;
    for (Delivery.Written layout : layouts) {
      Rows rows = layout.rows();
      size += layout.lines().totalLength(rows);
      lastRow = Math.max(lastRow, rows.count() == 0 ? -1 : rows.get(rows.count() - 1));
    }
    // Lines that were made for these rows alone already lie end to end, in their order.
    if (layouts.length == 1 && layouts[0].lines().hasPut(size)) {
      writer.prepare(layouts[0].lines().data(), (int) size);
      return;
    }
    own = Bytes.grow(own, size);
    copy(lastRow);
    writer.prepare(own, (int) size);
  }

  private void copy(int lastRow) {
    Arrays.fill(next, 0);
    int at = 0;
    for (int row = 0; row <= lastRow; row++) {
      for (int i = 0; i < layouts.length; i++) {
        Rows rows = layouts[i].rows();
        if (next[i] < rows.count() && rows.get(next[i]) == row) {
          at = layouts[i].lines().copyTo(row, own, at);
          next[i]++;
        }
      }
    }
  }
}

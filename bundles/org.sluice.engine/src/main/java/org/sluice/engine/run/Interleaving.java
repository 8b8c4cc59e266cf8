package org.sluice.engine.run;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.pipeline.Delivery;
import org.sluice.engine.plan.Job;
import org.sluice.engine.sink.Sink;

/** One thread's records for a target: for each row, that of each layout that passed it. */
final class Interleaving {
  private final Delivery.Written[] layouts;

  /** A summary has the row of the record after its group, and so goes before that row's details. */
  private final int[] order;

  private final int[] next;
  private byte[] own = Bytes.allocate(0);
  private int used;

  /** Takes one record. */
  @FunctionalInterface
  interface Visitor {
    void visit(int layout, Texts records, int row);
  }

  /** The indexes are those of the target's layouts among the job's outputs. */
  Interleaving(Job job, List<Integer> indexes, List<Delivery.Written> all) {
    this.order =
        IntStream.range(0, indexes.size())
            .boxed()
            .sorted(
                Comparator.comparing(
                    layout -> job.outputs().get(indexes.get(layout)).aggregation().lines()))
            .mapToInt(Integer::intValue)
            .toArray();
    this.layouts = indexes.stream().map(all::get).toArray(Delivery.Written[]::new);
    this.next = new int[layouts.length];
  }

  /** Gives a writer the records end to end. */
  void gather(Sink.Writer writer) {
    long size = 0;
    for (Delivery.Written layout : layouts) {
      size += layout.lines().totalLength(layout.rows());
    }
    // Lines that were made for these rows alone already lie end to end, in their order.
    if (layouts.length == 1 && layouts[0].lines().hasPut(size)) {
      writer.prepare(layouts[0].lines().data(), (int) size);
      return;
    }
    own = Bytes.grow(own, size);
    if (layouts.length == 1) {
      layouts[0].lines().copyTo(layouts[0].rows(), own);
    } else {
      used = 0;
      forEach((_, lines, row) -> used = lines.copyTo(row, own, used));
    }
    writer.prepare(own, (int) size);
  }

  void forEach(Visitor visitor) {
    int lastRow = -1;
    for (Delivery.Written layout : layouts) {
      Rows rows = layout.rows();
      lastRow = Math.max(lastRow, rows.count() == 0 ? -1 : rows.get(rows.count() - 1));
    }
    Arrays.fill(next, 0);
    for (int row = 0; row <= lastRow; row++) {
      for (int i : order) {
        Rows rows = layouts[i].rows();
        if (next[i] < rows.count() && rows.get(next[i]) == row) {
          visitor.visit(i, layouts[i].lines(), row);
          next[i]++;
        }
      }
    }
  }
}

package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Placement;
import org.sluice.engine.plan.Source;

/**
 * How a run spends its memory.
 *
 * @param threads as many as were asked for, or as have room for their buffers
 */
public record Budget(int threads, long sortMemory, Limits limits) {
  private static final int LONGEST_RECORD = 64 << 20;
  private static final int BATCH_BYTES = 1 << 18;
  private static final int MOST_ROWS = 1 << 14;

  /** What the columns of a batch may take. */
  private static final int COLUMN_BYTES = 4 << 20;

  /** A value's start and length, and a share of the columns that it is copied to. */
  private static final int BYTES_PER_VALUE = 12;

  private static final long BYTES_PER_THREAD = 8 << 20;

  /** So many threads' buffers fit in what the process may use beyond its memory. */
  private static final int FREE_THREADS = 8;

  public static Budget of(Job job, long memory, int wantedThreads) {
    int threads = (int) Math.min(wantedThreads, FREE_THREADS + memory / 2 / BYTES_PER_THREAD);
    long sortMemory = memory - Math.max(0, threads - FREE_THREADS) * BYTES_PER_THREAD;
    int rows = Math.clamp(COLUMN_BYTES / bytesPerRow(job), 1, MOST_ROWS);
    int record = (int) Math.min(LONGEST_RECORD, memory / 4);
    return new Budget(threads, sortMemory, new Limits(rows, Math.min(BATCH_BYTES, record), record));
  }

  /** What a record takes beyond its own text, however short that is. */
  private static long bytesPerRow(Job job) {
    var bytes = new AtomicLong(BYTES_PER_VALUE);
    Consumer<Expr> counter =
        expr ->
            bytes.addAndGet(
                expr instanceof Expr.Literal literal
                    ? BYTES_PER_VALUE + literal.text().length()
                    : expr instanceof Expr.Ref ? 0 : BYTES_PER_VALUE);
    for (Field field : job.fields()) {
      bytes.addAndGet(
          BYTES_PER_VALUE
              + (field.source() instanceof Source.Fixed fixed
                  ? requireNonNullElse(fixed.size(), 0)
                  : 0));
      field.inputs().forEach(input -> input.visit(counter));
    }
    job.conditions().forEach(condition -> condition.visit(counter));
    for (Output output : job.outputs()) {
      bytes.addAndGet(output.format().recordLength() + padding(output.layout()));
    }
    return bytes.get() + (job.inrec() == null ? 0 : padding(job.inrec().layout()));
  }

  private static long padding(Layout layout) {
    long sizes = 0;
    int lastPosition = 0;
    for (Item item : layout instanceof Layout.Items items ? items.items() : List.<Item>of()) {
      if (item instanceof Item.Placed(_, Placement placement, _)) {
        sizes += requireNonNullElse(placement.size(), 0);
        lastPosition = Math.max(lastPosition, requireNonNullElse(placement.position(), 0));
      } else if (item instanceof Item.Data(Expr.Literal literal)) {
        sizes += literal.text().length();
      }
    }
    return sizes + lastPosition;
  }
}

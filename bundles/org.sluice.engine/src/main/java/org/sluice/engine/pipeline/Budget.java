package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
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
  private static final int LEAST_BATCH_BYTES = 1 << 14;
  private static final int MOST_ROWS = 1 << 14;
  private static final int FEW_ROWS = 1 << 9;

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
    List<Expr> steps = computations(job);
    int rows =
        Math.clamp(
            COLUMN_BYTES / bytesPerRow(job, steps),
            1,
            mayRunAgainAndAgain(job, steps) ? FEW_ROWS : MOST_ROWS);
    long copies =
        Math.max(1, job.outputs().size())
            + steps.stream().filter(step -> !(step instanceof Expr.Literal)).count();
    int bytes = Math.clamp(COLUMN_BYTES / copies, LEAST_BATCH_BYTES, BATCH_BYTES);
    int record = (int) Math.min(LONGEST_RECORD, memory / 4);
    return new Budget(threads, sortMemory, new Limits(rows, bytes, record));
  }

  /** The expressions that have a column of their own, which may hold a copy of the batch's text. */
  private static List<Expr> computations(Job job) {
    var all = new ArrayList<Expr>();
    job.fields().forEach(field -> field.inputs().forEach(input -> input.visit(all::add)));
    job.conditions().forEach(condition -> condition.visit(all::add));
    all.removeIf(Expr.Ref.class::isInstance);
    return all;
  }

  /**
   * Under a limit, or with a choice by order, each rejected record can change what becomes of the
   * next, and the batch runs once more.
   */
  private static boolean mayRunAgainAndAgain(Job job, List<Expr> steps) {
    return !job.rejects().isEmpty() && (isLimited(job) || mayChooseByOrder(steps));
  }

  private static boolean isLimited(Job job) {
    return LongStream.concat(
            job.inputs().stream().mapToLong(Input::collect),
            job.outputs().stream().mapToLong(Output::collect))
        .anyMatch(collect -> collect < Long.MAX_VALUE);
  }

  private static boolean mayChooseByOrder(List<Expr> steps) {
    return steps.stream().anyMatch(Expr.Choice.class::isInstance)
        && steps.stream()
            .anyMatch(step -> step instanceof Expr.RecordNumber || step instanceof Expr.Changed);
  }

  /** What a record takes beyond its own text, however short that is. */
  private static long bytesPerRow(Job job, List<Expr> steps) {
    long bytes = BYTES_PER_VALUE * (1L + steps.size() + job.fields().size());
    for (Expr step : steps) {
      bytes += step instanceof Expr.Literal literal ? literal.text().length() : 0;
    }
    for (Field field : job.fields()) {
      bytes +=
          field.source() instanceof Source.Fixed fixed ? requireNonNullElse(fixed.size(), 0) : 0;
    }
    for (Output output : job.outputs()) {
      bytes += output.format().recordLength() + padding(output.layout());
    }
    return bytes + (job.inrec() == null ? 0 : padding(job.inrec().layout()));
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

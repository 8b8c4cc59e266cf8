package org.sluice.spark.split;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.pipeline.Inputs;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.plan.Input;
import org.sluice.engine.read.BatchReader;
import org.sluice.engine.read.ExcerptRecords;
import org.sluice.engine.source.Stretch;
import org.sluice.engine.work.Carry;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Worker;
import org.sluice.spark.task.Bench;
import org.sluice.spark.task.Task;

/** Counts the lines and records of a stretch with the job's own reader, which fills no column. */
record Survey(int input, int file, Stretch stretch) implements Task<Survey.Result> {
  /**
   * @param nextLead the lines after the stretch that come before the next record
   * @param endsFile whether no stretch can follow: no record does, or none that starts a line, or
   *     the reader has failed
   */
  record Result(Stretch stretch, long lines, long records, long nextLead, boolean endsFile)
      implements Serializable {}

  @Override
  public Result run(Bench bench) {
    Setup setup = bench.setup();
    Crew crew = setup.reading().crew();
    var piece = new Piece.OfFile(input, file, stretch, 0);
    Input section = setup.job().inputs().get(input);
    try (var records =
        (ExcerptRecords) Inputs.ofPiece(setup, piece, new Succession(crew, Carry.NONE))) {
      var counter = new Counter(records, section.store() != null);
      crew.run(_ -> counter);
      long endLine = records.excerpt().endLine();
      // Where the last record that a store skips ends is not seen.
      boolean unseen = section.store() != null && stretch.isFirst() && counter.count == 0;
      return records.excerpt().isPassed() && counter.lastLine < records.nextLine() && !unseen
          ? new Result(stretch, endLine - 1, counter.count, records.nextLine() - endLine, false)
          : new Result(stretch, 0, counter.count, 0, true);
    } catch (JobFailure failure) {
      if (failure.mayPass()) {
        throw failure;
      }
      return new Result(stretch, 0, 0, 0, true);
    }
  }

  private static final class Counter implements Worker {
    private final Batch batch = new Batch();
    private final BatchReader reader;

    /** Null where each record ends with its line. */
    private final @Nullable Texts asRead;

    private long count;

    /** The line on which the last record ends, where another may start on it. */
    private long lastLine;

    Counter(ExcerptRecords records, boolean sharesLines) {
      reader = records.reader(batch);
      asRead = sharesLines ? reader.column(Columns.AS_READ) : null;
    }

    @Override
    public boolean take() {
      return reader.take();
    }

    @Override
    public void finish(Ticket ticket) {
      boolean last = false;
      while (!last) {
        last = reader.read(ticket).last();
        Rows rows = batch.rows();
        count += rows.count();
        if (asRead != null && rows.count() > 0) {
          int row = rows.get(rows.count() - 1);
          lastLine =
              batch.line(row)
                  + Bytes.count(asRead.data(), asRead.start(row), asRead.end(row) - 1, (byte) '\n');
        }
      }
    }
  }
}

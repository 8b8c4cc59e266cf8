package org.sluice.engine.read;

import java.util.List;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.source.Excerpt;
import org.sluice.engine.work.Ticket;

/** The records that start in an excerpt of a file, for one thread. */
public final class ExcerptRecords implements InputRecords {
  private final InputRecords rest;
  private final Excerpt excerpt;
  private long nextLine;

  /** The records are those from the excerpt's start to the file's end. */
  public ExcerptRecords(InputRecords rest, Excerpt excerpt) {
    this.rest = rest;
    this.excerpt = excerpt;
  }

  public Excerpt excerpt() {
    return excerpt;
  }

  /** The line of the first record after the excerpt, once that has been passed. */
  public long nextLine() {
    return nextLine;
  }

  @Override
  public BatchReader reader(Batch batch) {
    BatchReader reader = rest.reader(batch);
    return new BatchReader() {
      @Override
      public Texts column(int id) {
        return reader.column(id);
      }

      @Override
      public boolean take() {
        return !excerpt.isPassed() && reader.take();
      }

      @Override
      public Ticket read(Ticket ticket) {
        Ticket own = reader.read(ticket);
        dropLater(batch);
        reader.faults().keepOnly(batch.rows());
        return own;
      }

      @Override
      public Faults faults() {
        return reader.faults();
      }
    };
  }

  @Override
  public boolean hasMore() {
    return !excerpt.isPassed() && rest.hasMore();
  }

  @Override
  public boolean wasCutShort() {
    return rest.wasCutShort();
  }

  @Override
  public long skipped() {
    return rest.skipped();
  }

  @Override
  public List<String> remarks() {
    return rest.remarks();
  }

  @Override
  public void close() {
    rest.close();
  }

  private void dropLater(Batch batch) {
    Rows rows = batch.rows();
    long endLine = excerpt.endLine();
    int kept = rows.count();
    while (kept > 0 && batch.line(rows.get(kept - 1)) >= endLine) {
      kept--;
    }
    if (kept < rows.count() && !excerpt.isPassed()) {
      nextLine = batch.line(rows.get(kept));
      excerpt.pass();
    }
    rows.slice(0, kept);
  }
}

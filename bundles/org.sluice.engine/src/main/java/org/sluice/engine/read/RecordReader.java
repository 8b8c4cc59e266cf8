package org.sluice.engine.read;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.plan.Source;
import org.sluice.engine.work.Ticket;

/** One thread's reader of an input section of text. */
final class RecordReader implements BatchReader {
  private final InputFiles input;
  private final Records records;
  private final Chunk chunk = new Chunk();
  private @Nullable InputFile file;
  private @Nullable FileReader reader;

  RecordReader(InputFiles input, Batch batch) {
    this.input = input;
    this.records = new Records(batch);
  }

  @Override
  public Texts column(int id) {
    return input.fields().has(id) || id < 0 ? records.want(id) : records.absent();
  }

  @Override
  public Faults faults() {
    return records.faults;
  }

  @Override
  public boolean take() {
    file = input.next(chunk);
    if (file != null
        && file.csv() != null
        && chunk.end + file.csv().linesBefore() > 0
        && isNew(file)
        && records.isWanted(LINE)) {
      List<Source.Delimited> places = StoredFields.places(input.fields().main());
      List<String> headings = file.csv().cleanHeadings(places);
      input
          .reading()
          .header()
          .join(new SharedHeader.Header(file.name(), headings, CleanLines.cleanSeparator(places)));
    }
    return file != null;
  }

  @Override
  public Ticket read(Ticket ticket) {
    InputFile current = requireNonNull(file);
    if (reader == null || isNew(current)) {
      reader = new FileReader(current, input, records);
    }
    return reader.read(ticket, chunk);
  }

  private boolean isNew(InputFile current) {
    return reader == null || !reader.reads(current);
  }
}

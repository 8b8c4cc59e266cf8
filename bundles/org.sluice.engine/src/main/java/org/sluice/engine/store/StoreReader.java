package org.sluice.engine.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Frames;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.plan.Field;
import org.sluice.engine.read.BatchReader;
import org.sluice.engine.work.Ticket;

/** One thread's reader of an input section that a store reads. */
final class StoreReader implements BatchReader {
  private final StoreInput input;
  private final Map<Integer, Integer> indexes = new HashMap<>();
  private final RecordBatch records;
  private final List<Texts> all = new ArrayList<>();
  private @Nullable Texts absent;
  private @Nullable Texts lines;
  private StoreInput.@Nullable Open from;
  private RecordSource.@Nullable Reader reader;

  StoreReader(StoreInput input, List<Field> stored, Batch batch) {
    this.input = input;
    this.records = new RecordBatch(batch, stored.size());
    stored.forEach(field -> indexes.put(field.id(), indexes.size()));
  }

  @Override
  public Texts column(int id) {
    if (id == LINE || id == AS_READ) {
      while (all.size() < indexes.size()) {
        all.add(records.wantValues(all.size()));
      }
      if (id == AS_READ) {
        return records.wantAsRead();
      }
      lines = records.want(lines);
      return lines;
    }
    Integer index = indexes.get(Columns.fieldOf(id));
    if (index == null) {
      absent = records.want(absent);
      return absent;
    }
    return id == Columns.fieldOf(id) ? records.wantValues(index) : records.wantTags(index);
  }

  @Override
  public Faults faults() {
    return records.faults();
  }

  @Override
  public boolean take() {
    for (var open = input.current(); open != null; open = input.current()) {
      if (reader == null || from == null || from.index() != open.index()) {
        from = open;
        records.readFrom(open.index());
        reader = open.source().reader(records);
      }
      if (reader.take()) {
        return true;
      }
      input.close();
    }
    return false;
  }

  @Override
  public Ticket read(Ticket ticket) {
    requireNonNull(reader).fill();
    input.trim(ticket, requireNonNull(from), records);
    if (lines != null) {
      join(lines, (byte) '\t', false, "");
    }
    Texts asRead = records.asRead();
    if (asRead != null && !from.source().keepsText()) {
      join(asRead, (byte) ',', true, System.lineSeparator());
    }
    return ticket;
  }

  /** Stands in for the text that such records do not have. */
  private void join(Texts out, byte separator, boolean quoted, String lineEnd) {
    byte[] end = Bytes.padded(lineEnd);
    for (int row = 0; row < records.size(); row++) {
      long most = lineEnd.length();
      for (Texts column : all) {
        most += 2L * column.length(row) + ",\"\"".length();
      }
      int at = out.reserve(most);
      for (int i = 0; i < all.size(); i++) {
        out.data()[at] = separator;
        at = put(all.get(i), row, quoted, out.data(), i == 0 ? at : at + 1);
      }
      out.finish(row, Bytes.copy(end, 0, lineEnd.length(), out.data(), at));
    }
  }

  private static int put(Texts values, int row, boolean quoted, byte[] line, int at) {
    return quoted && !values.isNull(row)
        ? Frames.copyFramed(values.data(), values.start(row), values.end(row), (byte) '"', line, at)
        : values.copyTo(row, line, at);
  }
}

package org.sluice.engine.set;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.lookup.EntryFeed;
import org.sluice.engine.lookup.EntryLayout;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.engine.store.ValueKind;

/** The rows of a table or a collection, as entries. A row whose key is NULL matches nothing. */
final class TableFeed implements EntryFeed {
  private final String name;
  private final RecordSource source;
  private final RecordBatch batch;
  private final RecordSource.Reader reader;
  private final List<ValueKind> kinds = new ArrayList<>();
  private final EntryLayout layout;
  private final Texts[] cells;
  private final TableKeys.Part key;
  private final TableKeys.@Nullable Part rank;
  private final Rows rows = new Rows();
  private long read;

  /** The source has the key columns, and then so many columns of values. */
  TableFeed(RecordSource source, SetUse use, int values) {
    this.name = use.source().name();
    this.source = source;
    this.batch = new RecordBatch(new Batch(), use.keys() + values);
    boolean sorted = use.keys() > 0 || !source.hasOrder();
    var orders = new ArrayList<EntryLayout.Order>();
    for (int column = 0; column < use.keys() + values; column++) {
      kinds.add(source.type(column).kind());
      if (column >= use.keys()) {
        orders.add(sorted ? orderOf(kinds.getLast()) : EntryLayout.Order.NONE);
      }
    }
    layout = new EntryLayout(sorted, use.searched() != null, orders);
    cells = layout.newColumns();
    for (int value = 0; value < values; value++) {
      cells[layout.firstValue() + value] = batch.wantValues(use.keys() + value);
    }
    key = TableKeys.joined(IntStream.range(0, use.exactKeys()).mapToObj(this::keyPart).toList());
    rank = use.searched() == null ? null : rank(use.exactKeys(), use.searched());
    reader = source.reader(batch);
  }

  /** The kinds of the source's columns. */
  List<ValueKind> kinds() {
    return kinds;
  }

  boolean hasReadAny() {
    return read > 0;
  }

  @Override
  public EntryLayout layout() {
    return layout;
  }

  @Override
  public boolean next() {
    if (!reader.take()) {
      return false;
    }
    reader.fill();
    if (!batch.faults().isEmpty()) {
      throw new JobFailure(name + ": " + batch.faults().byRow().firstEntry().getValue().message());
    }
    int size = batch.size();
    read += size;
    cells[EntryLayout.KEY].reset(size);
    if (rank != null) {
      cells[EntryLayout.RANK].reset(size);
    }
    rows.clear(size);
    for (int row = 0; row < size; row++) {
      if (put(key, row, EntryLayout.KEY) && (rank == null || put(rank, row, EntryLayout.RANK))) {
        rows.add(row);
      }
    }
    return true;
  }

  @Override
  public Rows rows() {
    return rows;
  }

  @Override
  public Texts[] cells() {
    return cells;
  }

  @Override
  public void close() {
    source.close();
  }

  /** Says whether there is a value. One that cannot be read, such as NaN, equals no key. */
  private boolean put(TableKeys.Part part, int row, int cell) {
    try {
      part.put(row, cells[cell]);
      return !cells[cell].isNull(row);
    } catch (BadValue _) {
      return false;
    }
  }

  private TableKeys.Part keyPart(int column) {
    ValueKind kind = kinds.get(column);
    Texts tags = kind == ValueKind.VARYING ? batch.wantTags(column) : new Texts();
    return TableKeys.stored(kind, batch.wantValues(column), tags);
  }

  private TableKeys.Part rank(int column, ValueType searched) {
    Texts values = batch.wantValues(column);
    cells[EntryLayout.RANKED_TEXT] = values;
    ValueKind kind = kinds.get(column);
    return TableKeys.ranked(
        kind, Objects.requireNonNullElse(ColumnKey.comparedAs(kind), searched), values);
  }

  private static EntryLayout.Order orderOf(ValueKind kind) {
    return kind == ValueKind.VARYING || ValueType.NUMBER.equals(ColumnKey.comparedAs(kind))
        ? EntryLayout.Order.BY_NUMBER
        : EntryLayout.Order.BY_BYTES;
  }
}

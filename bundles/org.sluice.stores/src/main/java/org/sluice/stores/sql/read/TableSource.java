package org.sluice.stores.sql.read;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;
import org.sluice.engine.store.RecordSource;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.session.Readers;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.session.Table;
import org.sluice.stores.value.ColumnNames;

/** A table or a query as a source. Its statement starts with the first record that is asked for. */
public final class TableSource implements RecordSource {
  private final ReadRequest request;
  private final Readers readers;
  private final Session session;
  private final @Nullable Table table;
  private final List<Column> columns;

  /** For each column of the request, its index among those of the table or the query. */
  private final List<Integer> indexes;

  private @Nullable Cursor cursor;
  private @Nullable Supplier<Portion> portions;
  private long rowsRead;
  private State state = State.READY;

  private enum State {
    READY,
    READING,
    ENDED
  }

  /**
   * Takes over a borrowed session.
   *
   * @param table null for a query whose address names none
   */
  public TableSource(ReadRequest request, Readers readers, Session session, @Nullable Table table) {
    this.request = request;
    this.readers = readers;
    this.session = session;
    this.table = table;
    String query = request.query();
    columns =
        query == null
            ? requireNonNull(table).columns()
            : session.get(name(), "read", () -> session.dialect().columns(query));
    if (columns.isEmpty()) {
      throw new JobFailure(name() + ": /QUERY must be a statement that gives rows");
    }
    indexes = bind();
  }

  /** Whether it reads a table, or has a query in the name of that table. */
  public boolean reads(Table other) {
    return table != null && table.identity().equals(other.identity());
  }

  public boolean isQuery() {
    return request.query() != null;
  }

  /** The column behind one of the request's. */
  public Column column(int index) {
    return columns.get(indexes.get(index));
  }

  @Override
  public ColumnType type(int column) {
    return column(column).type();
  }

  @Override
  public boolean hasOrder() {
    return table != null && !table.key().isEmpty();
  }

  @Override
  public Reader reader(RecordBatch batch) {
    return new RowReader(batch);
  }

  @Override
  public void close() {
    end(false);
  }

  private String name() {
    return request.location().name();
  }

  private List<Integer> bind() {
    List<ReadRequest.Column> fields = request.columns();
    List<String> names = Column.names(columns);
    boolean placed =
        fields.size() == names.size()
            && fields.stream()
                .map(ReadRequest.Column::position)
                .sorted()
                .toList()
                .equals(IntStream.rangeClosed(1, names.size()).boxed().toList());
    return placed
            && fields.stream()
                .allMatch(field -> ColumnNames.find(field.name(), names) == ColumnNames.NONE)
        ? fields.stream().map(field -> field.position() - 1).toList()
        : fields.stream().map(field -> ColumnNames.require(field.name(), names, name())).toList();
  }

  /** Says whether there may be more to read. */
  private synchronized boolean begin() {
    state = state == State.READY ? State.READING : state;
    return state == State.READING;
  }

  private void end(boolean exhausted) {
    State before;
    synchronized (this) {
      before = state;
      state = State.ENDED;
    }
    if (readers.isShared(session)) {
      Optional.ofNullable(cursor).ifPresent(Cursor::abandon);
    } else if (before == State.READING && !exhausted) {
      readers.discard(session);
    } else if (before != State.ENDED) {
      readers.giveBack(session);
    }
  }

  /** Starts the statement, and gives each thread a place for its rows. */
  private Supplier<Portion> open(int[] wanted) throws SQLException {
    List<Column> bound = indexes.stream().map(columns::get).toList();
    List<Column> read = IntStream.of(wanted).mapToObj(bound::get).toList();
    String query = request.query();
    Select select =
        query == null
            ? Select.of(session.dialect(), requireNonNull(table), bound, read, request)
            : new Select(query, List.of());
    if (query == null && select.parameters().isEmpty() && !readers.isShared(session)) {
      Optional<Dialect.Export> lines = session.dialect().export(select.sql());
      if (lines.isPresent()) {
        return () -> new CopiedRows(lines.get());
      }
    }
    PreparedStatement statement = select.prepare(session.link());

    int[] positions =
        IntStream.range(0, wanted.length)
            .map(i -> 1 + (query == null ? i : indexes.get(wanted[i])))
            .toArray();
    var rows =
        new Cursor(
            session.dialect(),
            statement,
            positions,
            read.stream().map(Column::type).toArray(ColumnType[]::new));
    cursor = rows;
    return () -> new CursorRows(rows);
  }

  /** Fetches in its turn, and spells the values side by side with other threads. */
  private final class RowReader implements Reader {
    private final RecordBatch batch;
    private final int[] wanted;
    private final CellDecoder[] decoders;
    private @Nullable Portion portion;
    private long before;
    private int count;

    RowReader(RecordBatch batch) {
      this.batch = batch;
      wanted = IntStream.range(0, indexes.size()).filter(i -> batch.values(i) != null).toArray();
      decoders = IntStream.of(wanted).mapToObj(this::decoder).toArray(CellDecoder[]::new);
    }

    private CellDecoder decoder(int column) {
      return new CellDecoder(
          type(column).kind(),
          request.columns().get(column).type(),
          request.format().nullText(),
          requireNonNull(batch.values(column)),
          batch.tags(column));
    }

    @Override
    public boolean take() {
      count = 0;
      if (begin()) {
        session.run(name(), "read", this::fetch);
      }
      return count > 0;
    }

    private void fetch() throws SQLException {
      portions = portions == null ? open(wanted) : portions;
      portion = portion == null ? portions.get() : portion;
      portion.clear();
      before = rowsRead;
      Limits limits = request.limits();
      long most = Math.clamp(request.sample().lines(), 1, limits.batchRows());
      for (long bytes = 0; count < most && bytes < limits.batchBytes(); count++) {
        long size = portion.fetch();
        if (size < 0) {
          end(true);
          return;
        }
        rowsRead++;
        if (size > limits.recordBytes()) {
          throw limits.tooLong(name() + ":" + rowsRead, "");
        }
        bytes += size;
      }
    }

    @Override
    public void fill() {
      batch.begin(count);
      for (int row = 0; row < count; row++) {
        batch.add(before + row + 1);
        for (int i = 0; i < decoders.length; i++) {
          put(i, row);
        }
      }
    }

    private void put(int index, int row) {
      try {
        requireNonNull(portion).putNext(decoders[index], row);
      } catch (BadValue bad) {
        ReadRequest.Column field = request.columns().get(wanted[index]);
        batch.fault(row, "field " + field.field() + ": " + bad.describe(field.secret()));
      }
    }
  }
}

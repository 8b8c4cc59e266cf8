package org.sluice.stores.sql.write;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.RowRule;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.eval.Subject;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.Staging;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.session.Session;

/**
 * Carries out one section's edit: at once if it has the connection to itself, or else at the end.
 */
final class TableWriter {
  private final Edit edit;
  private final Session session;
  private final Dialect dialect;
  private final int number;
  private final long mostRowBytes;
  private final Dialect.@Nullable Copy copy;
  private @Nullable Stage stage;
  private @Nullable Loader loader;
  private volatile @Nullable Spool spool;
  private long records;
  private long replaced;

  /** The number is its place among the writers of its transaction. */
  TableWriter(Edit edit, Session session, int number) throws SQLException {
    this.edit = edit;
    this.session = session;
    this.number = number;
    dialect = session.dialect();
    mostRowBytes = dialect.mostRowBytes();
    copy = dialect.copy(edit.table().name()).orElse(null);
  }

  Edit edit() {
    return edit;
  }

  Node<Texts> encoder(Scope scope) {
    Cell[] cells =
        edit.columns().stream()
            .map(binding -> new Cell(binding, dialect, copy != null, scope))
            .toArray(Cell[]::new);
    RowRule<Texts> rule =
        copy == null
            ? (row, out) -> BatchLoader.encode(cells, mostRowBytes, row, out)
            : CopyLoader.encoder(cells);
    return scope
        .frame()
        .mapWithNulls(
            new Texts(),
            new Subject(edit.place(), true, null),
            Stream.of(cells).map(Cell::node).toList(),
            rule);
  }

  /** Notes how many rows were deleted to make way for its records. */
  void replaces(long rows) {
    replaced = rows;
  }

  boolean hasStarted() {
    return loader != null || spool != null;
  }

  /** Has its records go straight to the server. */
  void startLoading() {
    loader = session.get(edit.place(), "write", this::open);
  }

  /** Has its records wait in a folder. */
  void startSpooling(Path folder) {
    spool = new Spool(folder);
  }

  void write(Texts encoded, int row) {
    records++;
    if (loader == null) {
      requireNonNull(spool).add(encoded.data(), encoded.start(row), encoded.end(row));
      return;
    }
    try {
      loader.add(encoded.data(), encoded.start(row), encoded.end(row));
    } catch (SQLException e) {
      throw session.failure(edit.place(), "write", e);
    }
  }

  /** Completes the edit, and returns what the summary should say of it. */
  Optional<String> finish() throws SQLException {
    Loader target = loader == null ? open() : loader;
    Spool waiting = spool;
    if (waiting != null) {
      waiting.replay(target);
    }
    long matched = target.finish();
    if (edit.everyRow() && replaced > records) {
      throw new JobFailure(
          edit.place()
              + ": rows were added to it while the job ran, and would be lost, so none is changed");
    }
    if (!edit.matchesRows() || changesNothing()) {
      return Optional.empty();
    }
    matched = stage == null ? matched : stage.apply();
    if (edit.everyRow() && matched < records) {
      throw new JobFailure(
          edit.place()
              + ": only "
              + matched
              + " of its "
              + records
              + " rows were found again by their primary key, so none is changed");
    }
    String done = edit.operation() == Edit.Operation.UPDATE ? "updated" : "deleted";
    return Optional.of(
        String.format(
            Locale.ROOT,
            "%s: %,d %s %s",
            edit.place(),
            matched,
            matched == 1 ? "row" : "rows",
            done));
  }

  void close() {
    Optional.ofNullable(spool).ifPresent(Spool::close);
  }

  /** A job in place may copy every column as it is. */
  private boolean changesNothing() {
    return edit.operation() == Edit.Operation.UPDATE && edit.values().isEmpty();
  }

  private Loader open() throws SQLException {
    Link link = session.link();
    String table = link.quote(edit.table().name());
    if (!edit.matchesRows()) {
      return inserting(table, link.quote(Binding.names(edit.values())));
    }
    Optional<Staging> staging = dialect.staging();
    if (staging.isPresent()) {
      stage = new Stage(edit, staging.get(), link, number);
      return inserting(stage.name(), stage.columns());
    }
    String where = " WHERE " + equalities(edit.keys(), " AND ");
    if (changesNothing()) {
      return new BatchLoader(dialect, "DELETE FROM " + table + where + " AND 1 = 0");
    }
    return new BatchLoader(
        dialect,
        edit.values().isEmpty()
            ? "DELETE FROM " + table + where
            : "UPDATE " + table + " SET " + equalities(edit.values(), ", ") + where);
  }

  private Loader inserting(String table, String columns) throws SQLException {
    String marks = "?" + ", ?".repeat(edit.columns().size() - 1);
    return copy == null
        ? new BatchLoader(
            dialect, "INSERT INTO " + table + " (" + columns + ") VALUES (" + marks + ")")
        : new CopyLoader(copy.open(table, columns));
  }

  private String equalities(List<Binding> bindings, String between) {
    return Binding.names(bindings).stream()
        .map(name -> session.link().quote(name) + " = ?")
        .collect(Collectors.joining(between));
  }
}

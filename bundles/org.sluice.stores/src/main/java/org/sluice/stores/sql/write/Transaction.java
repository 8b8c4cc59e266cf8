package org.sluice.stores.sql.write;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.sink.Commitment;
import org.sluice.engine.store.RecordTarget;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.Reference;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.session.Readers;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.session.Table;
import org.sluice.stores.sql.session.TableSearch;

/**
 * All that a run changes in one database. Its tables are changed in script order: the first while
 * the job runs, unless the job's own reading could block that, and the others at its end.
 */
public final class Transaction implements Commitment {
  private final Session session;
  private final Readers readers;
  private final Resources resources;
  private final NewTables newTables;
  private final List<TableWriter> writers = new CopyOnWriteArrayList<>();
  private boolean cleared;
  private boolean finished;
  private volatile boolean committed;

  /** Takes over a session that is open for writing. */
  public Transaction(Session session, Readers readers, Resources resources) {
    this.session = session;
    this.readers = readers;
    this.resources = resources;
    newTables = new NewTables(session);
  }

  /** Opens the table that some sections name, and creates it if it is missing. */
  public RecordTarget open(List<WriteRequest> sections) {
    String place = sections.getFirst().output().path();
    return new Target(session.get(place, "write", () -> plan(place, sections)));
  }

  @Override
  public String name() {
    return writers.stream()
        .map(writer -> writer.edit().place())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  @Override
  public Turn turn() {
    return Turn.DATABASE;
  }

  @Override
  public void prepare() {
    session.run(name(), "write", session.dialect()::checkDeferred);
  }

  @Override
  public void commit() {
    try {
      session.dialect().commit();
    } catch (SQLException e) {
      String doubt =
          Session.isLoss(e) ? ", so the changes there may have been made, or none of them" : "";
      throw new JobFailure(session.failure(name(), "commit", e).getMessage() + doubt);
    }
    session.run(
        name(),
        "name the new tables, though the changes to any others there are committed",
        newTables::reveal);
    committed = true;
  }

  @Override
  public void close() {
    if (committed) {
      session.close();
    } else {
      session.abort();
      newTables.discard();
    }
    writers.forEach(TableWriter::close);
  }

  private List<TableWriter> plan(String place, List<WriteRequest> sections) throws SQLException {
    session.link().connection().setAutoCommit(false);
    Table table = findOrCreate(place, sections);
    if (!session.dialect().undoesChanges(table.name())) {
      throw new JobFailure(
          place + ": this table has no transactions, so a failed job could not be undone");
    }
    var planned = new ArrayList<TableWriter>();
    for (WriteRequest section : sections) {
      planned.add(
          new TableWriter(
              new EditPlanner(section, table, session.dialect()).plan(), session, writers.size()));
      writers.add(planned.getLast());
    }
    return planned;
  }

  private Table findOrCreate(String place, List<WriteRequest> sections) throws SQLException {
    var search = new TableSearch(session.dialect(), place);
    Optional<Table> found = search.find();
    if (found.isPresent()) {
      return found.get();
    }
    if (sections.stream().allMatch(section -> !section.output().change().keys().isEmpty())) {
      throw search.notFound(session.endpoint().label());
    }
    return newTables.create(search.newName(), sections);
  }

  private void start(TableWriter writer) {
    if (writer.equals(writers.getFirst()) && !readers.mayBlock(session.dialect())) {
      clear();
      writer.startLoading();
    } else {
      writer.startSpooling(resources.temp());
    }
  }

  /**
   * Empties the tables whose rows are replaced: last to first, as later ones may refer to earlier
   * ones.
   */
  private void clear() {
    for (TableWriter writer : cleared ? List.<TableWriter>of() : writers.reversed()) {
      Edit edit = writer.edit();
      if (edit.operation() == Edit.Operation.REPLACE) {
        writer.replaces(session.get(edit.place(), "replace its rows", () -> deleteAll(edit)));
      }
    }
    cleared = true;
  }

  private long deleteAll(Edit edit) throws SQLException {
    Link link = session.link();
    TableName table = edit.table().name();
    for (Reference reference : session.dialect().references(table)) {
      String referring =
          "SELECT 1 FROM "
              + link.quote(reference.table())
              + " WHERE "
              + link.quote(reference.column())
              + " IS NOT NULL";
      if (reference.cascades() && !reference.table().equals(table) && link.hasRows(referring)) {
        throw new JobFailure(
            edit.place()
                + ": replacing its rows would also change those of "
                + reference.table().name()
                + ", which refer to them; use /UPDATE=(keys)");
      }
    }
    return link.execute("DELETE FROM " + link.quote(table));
  }

  private void finishAll() {
    if (!finished) {
      finished = true;
      readers.close();
      clear();
      for (TableWriter writer : writers) {
        session.get(writer.edit().place(), "write", writer::finish).ifPresent(resources::remark);
      }
    }
  }

  /** The sections of one table. */
  private final class Target implements RecordTarget {
    private final List<TableWriter> sections;

    Target(List<TableWriter> sections) {
      this.sections = sections;
    }

    @Override
    public Node<Texts> encoder(int section, Scope scope) {
      return sections.get(section).encoder(scope);
    }

    @Override
    public void write(int section, Texts records, int row) {
      TableWriter writer = sections.get(section);
      if (!writer.hasStarted()) {
        start(writer);
      }
      writer.write(records, row);
    }

    @Override
    public void finish() {
      finishAll();
    }
  }
}

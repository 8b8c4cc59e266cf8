package org.sluice.stores.sql.write;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.TargetColumn;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.session.Table;
import org.sluice.stores.sql.session.TableSearch;

/**
 * The tables that one transaction creates. Where {@code CREATE TABLE} commits by itself, a table is
 * built under a scratch name, and gets its own only when its rows are committed.
 */
final class NewTables {
  private static final String SCRATCH = "sluice_scratch_";

  private final Session session;

  /** The scratch table for each name. */
  private final Map<TableName, TableName> pending = new ConcurrentHashMap<>();

  NewTables(Session session) {
    this.session = session;
  }

  /** Creates the table that some sections write. No rows may have been changed yet. */
  Table create(TableName name, List<WriteRequest> sections) throws SQLException {
    Dialect dialect = session.dialect();
    dialect.checkNames(
        name,
        sections.stream()
            .flatMap(section -> section.columns().stream())
            .map(TargetColumn::name)
            .toList());
    if (dialect.undoesCreation()) {
      define(name, sections);
      return TableSearch.describe(dialect, name);
    }
    TableName scratch = pending.get(name);
    if (scratch == null) {
      dropAbandoned(name.schema());
      scratch =
          new TableName(
              name.schema(),
              SCRATCH + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt()));
      dialect.claim(scratch.name());
      pending.put(name, scratch);
      define(scratch, sections);
    }
    return TableSearch.describe(dialect, scratch);
  }

  /** Gives the committed tables their names. */
  void reveal() throws SQLException {
    for (TableName name : List.copyOf(pending.keySet())) {
      session.dialect().rename(requireNonNull(pending.get(name)), name);
      pending.remove(name);
    }
  }

  /** Drops the scratch tables, once their own session has ended. */
  void discard() {
    if (pending.isEmpty()) {
      return;
    }
    List<TableName> tables = List.copyOf(pending.values());
    pending.clear();
    try {
      Session other = Session.open(session.endpoint(), Access.WRITE);
      tables.forEach(table -> drop(other.link(), table));
      other.close();
    } catch (JobFailure _) {
      // The server is gone. The next run that creates a table there drops them.
    }
  }

  private void define(TableName table, List<WriteRequest> sections) throws SQLException {
    Dialect dialect = session.dialect();
    try {
      dialect.create(table, Definitions.of(sections, dialect, true));
    } catch (SQLException failure) {
      if (!dialect.isTooWide(failure)) {
        throw failure;
      }
      dialect.create(table, Definitions.of(sections, dialect, false));
    }
  }

  /** A scratch table whose name no connection claims is that of a job that was killed. */
  private void dropAbandoned(String schema) throws SQLException {
    for (String name : session.dialect().tables(schema)) {
      if (name.matches(SCRATCH + "[0-9a-f]{8}") && session.dialect().claim(name)) {
        drop(session.link(), new TableName(schema, name));
      }
    }
  }

  private static void drop(Link link, TableName table) {
    try {
      link.execute("DROP TABLE " + link.quote(table));
    } catch (SQLException _) {
      // It is not there, or not this user's to drop; either way no target is harmed.
    }
  }
}

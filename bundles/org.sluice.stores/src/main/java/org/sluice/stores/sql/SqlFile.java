package org.sluice.stores.sql;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.text.SqlStatement;

/**
 * Runs the statements of a file on a session. The name of a query's first column says what its rows
 * are for: those of {@code stop} end the file as its message, and those of {@code run_sql} are run.
 */
public final class SqlFile {
  private static final String STOP = "stop";
  private static final String RUN = "run_sql";
  private static final int MOST_REASONS = 20;

  private final Session session;
  private final String name;
  private final List<SqlStatement> statements;

  /** The name is what messages call the file. */
  public SqlFile(Session session, String name, String text) {
    this.session = session;
    this.name = name;
    statements = SqlStatement.split(text, session.dialect().lexicon());
  }

  /** Runs it inside the transaction that the session is in, and leaves that open. */
  public long runInSnapshot() {
    for (SqlStatement statement : statements) {
      if (statement.steersTransaction()) {
        throw new JobFailure(
            place(statement) + ": this would end the snapshot of " + session.endpoint().label());
      }
    }
    return runAll();
  }

  /** Runs it as one transaction, unless it has its own, and returns the count of rows changed. */
  public long run() {
    Connection connection = session.link().connection();
    boolean wrapped =
        statements.size() > 1 && statements.stream().noneMatch(SqlStatement::steersTransaction);
    try {
      session.run(name, "begin", () -> connection.setAutoCommit(!wrapped));
      long changed = runAll();
      if (wrapped) {
        session.run(name, "commit", session.dialect()::commit);
      }
      return changed;
    } finally {
      discardUncommitted(connection);
    }
  }

  private void discardUncommitted(Connection connection) {
    try {
      if (connection.getAutoCommit()) {
        session.link().execute("ROLLBACK");
      } else {
        connection.rollback();
        connection.setAutoCommit(true);
      }
    } catch (SQLException _) {
      // No transaction is open, or the connection is gone and its transaction with it.
    }
  }

  private long runAll() {
    long changed = 0;
    for (SqlStatement statement : statements) {
      changed +=
          session.get(place(statement), "run it", () -> execute(statement.sql(), place(statement)));
    }
    return changed;
  }

  private long execute(String sql, String place) throws SQLException {
    List<String> generated;
    try (Statement statement = session.link().statement()) {
      if (!statement.execute(sql)) {
        // SQLite's driver repeats the last count for a statement that has none.
        return sql.matches("(?is)(INSERT|UPDATE|DELETE|REPLACE|MERGE|WITH)\\b.*")
            ? statement.getUpdateCount()
            : 0;
      }
      generated = interpret(statement.getResultSet(), place);
    }
    long changed = 0;
    for (String each : generated) {
      changed += execute(each, place);
    }
    return changed;
  }

  /** The statements that a result asks for. */
  private static List<String> interpret(ResultSet result, String place) throws SQLException {
    String purpose =
        result.getMetaData().getColumnCount() == 0 ? "" : result.getMetaData().getColumnLabel(1);
    if (purpose.equalsIgnoreCase(RUN)) {
      return Link.all(result, row -> Optional.ofNullable(row.getString(1))).stream()
          .flatMap(Optional::stream)
          .toList();
    }
    var reasons = new ArrayList<String>();
    while (purpose.equalsIgnoreCase(STOP) && reasons.size() < MOST_REASONS && result.next()) {
      reasons.add(result.getString(1));
    }
    if (!reasons.isEmpty()) {
      boolean more = reasons.size() == MOST_REASONS && result.next();
      throw new JobFailure(place + ": " + String.join("; ", reasons) + (more ? "; and more" : ""));
    }
    return List.of();
  }

  private String place(SqlStatement statement) {
    return name + ":" + statement.line();
  }
}

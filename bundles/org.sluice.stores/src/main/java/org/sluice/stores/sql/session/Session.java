package org.sluice.stores.sql.session;

import static java.util.Objects.requireNonNullElse;

import java.sql.BatchUpdateException;
import java.sql.SQLException;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Link;

/** One connection, whose failures become one line for the user. Any thread may end it. */
public final class Session {
  private final Endpoint endpoint;
  private final Dialect dialect;
  private boolean ended;

  /** Work on a connection that has a result. */
  @FunctionalInterface
  public interface Query<T> {
    T run() throws SQLException;
  }

  /** Work on a connection. */
  @FunctionalInterface
  public interface Command {
    void run() throws SQLException;
  }

  private Session(Endpoint endpoint, Dialect dialect) {
    this.endpoint = endpoint;
    this.dialect = dialect;
  }

  /** Connects. A reader is in a transaction from the start, as a cursor needs one. */
  public static Session open(Endpoint endpoint, Access access) {
    try {
      Dialect dialect = Dialect.connect(endpoint, access);
      dialect.link().connection().setAutoCommit(access == Access.WRITE);
      return new Session(endpoint, dialect);
    } catch (SQLException | IllegalArgumentException | IndexOutOfBoundsException e) {
      // The last two are how drivers stumble over a faulty URL.
      String reason = String.valueOf(e.getMessage()).replaceFirst("^(FATAL:|\\(conn=\\d+\\)) ", "");
      throw new JobFailure(endpoint.label() + ": cannot connect: " + endpoint.redact(reason));
    }
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  public Dialect dialect() {
    return dialect;
  }

  public Link link() {
    return dialect.link();
  }

  /** Does some work, which fails as in "place: cannot action: why". */
  public <T> T get(String place, String action, Query<T> query) {
    try {
      return query.run();
    } catch (SQLException e) {
      throw failure(place, action, e);
    }
  }

  public void run(String place, String action, Command command) {
    try {
      command.run();
    } catch (SQLException e) {
      throw failure(place, action, e);
    }
  }

  public JobFailure failure(String place, String action, SQLException cause) {
    SQLException first =
        cause instanceof BatchUpdateException && cause.getCause() instanceof SQLException inner
            ? inner
            : cause;
    String reason =
        isLoss(first) ? endpoint.label() + " was lost" : endpoint.redact(dialect.describe(first));
    return new JobFailure(place + ": cannot " + action + ": " + reason);
  }

  /** Whether a failure has the SQLSTATE of a broken connection, or of a server that shuts down. */
  public static boolean isLoss(SQLException failure) {
    return requireNonNullElse(failure.getSQLState(), "").matches("08...|57P0[12]");
  }

  /** Ends a connection on which nothing is running, nor waiting for its commit. */
  public void close() {
    end(() -> link().connection().close());
  }

  /** Ends whatever is running, and discards what is not committed. */
  public void abort() {
    end(dialect::abort);
  }

  private synchronized void end(Command ending) {
    try {
      if (!ended) {
        ended = true;
        ending.run();
      }
    } catch (SQLException _) {
      // A server discards the work of a connection that it loses.
    }
  }
}

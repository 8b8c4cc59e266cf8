package org.sluice.stores.sql;

import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.TableName;
import org.sluice.stores.sql.session.Readers;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.session.Table;

/** Looks into a SQL database. It holds no connection between calls, and so no lock. */
final class SqlBrowser implements Browser {
  private final Endpoint endpoint;
  private final Readers readers = new Readers();

  @FunctionalInterface
  private interface Look<T> {
    T at(Dialect dialect) throws SQLException;
  }

  SqlBrowser(Endpoint endpoint) {
    this.endpoint = endpoint;
  }

  @Override
  public String test() {
    return look(
        dialect -> {
          for (String schema : dialect.searchPath()) {
            dialect.tables(schema);
          }
          var server = dialect.link().connection().getMetaData();
          return server.getDatabaseProductName() + " " + server.getDatabaseProductVersion();
        });
  }

  @Override
  public List<String> schemas() {
    return look(
        dialect ->
            Stream.concat(dialect.searchPath().stream(), sorted(dialect.schemas()))
                .distinct()
                .toList());
  }

  @Override
  public List<Table> tables(String schema) {
    return look(
        dialect -> {
          String prefix = dialect.searchPath().indexOf(schema) == 0 ? "" : schema + ".";
          return sorted(dialect.tables(schema))
              .map(name -> new Table(schema, name, prefix + name))
              .toList();
        });
  }

  @Override
  public List<Column> columns(Table table) {
    return look(
        dialect ->
            dialect.columns(new TableName(table.schema(), table.name())).stream()
                .map(column -> new Column(column.name(), column.type(), column.key() > 0))
                .toList());
  }

  @Override
  public void close() {
    readers.close();
  }

  private <T> T look(Look<T> look) {
    Session session = readers.borrow(endpoint);
    try {
      return session.get(endpoint.label(), "read", () -> look.at(session.dialect()));
    } finally {
      session.close();
      readers.discard(session);
    }
  }

  private static Stream<String> sorted(List<String> names) {
    return names.stream().sorted(String.CASE_INSENSITIVE_ORDER);
  }
}

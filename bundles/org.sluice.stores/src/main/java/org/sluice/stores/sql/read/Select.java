package org.sluice.stores.sql.read;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.ValueKind;
import org.sluice.stores.sql.dialect.Dialect;
import org.sluice.stores.sql.dialect.JdbcTypes;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.jdbc.Link;
import org.sluice.stores.sql.session.Table;
import org.sluice.stores.value.ValueKinds;

/** The statement that reads a table. */
record Select(String sql, List<Object> parameters) {
  /**
   * Reads some columns of the rows that a request asks for.
   *
   * @param bound the column of each of the request's own
   */
  static Select of(
      Dialect dialect, Table table, List<Column> bound, List<Column> wanted, ReadRequest request)
      throws SQLException {
    Link link = dialect.link();
    var parameters = new ArrayList<Object>();
    var conditions = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    List<List<String>> keys = request.among() == null ? List.of() : request.among().keys();
    if (request.among() != null && keys.isEmpty()) {
      conditions.add("1 = 0");
    }
    for (int i = 0; !keys.isEmpty() && i < keys.getFirst().size(); i++) {
      Optional<String> compared = dialect.comparable(bound.get(i));
      List<Object> values = compared.isEmpty() ? List.of() : values(dialect, bound.get(i), keys, i);
      if (compared.isPresent() && parameters.size() + values.size() <= dialect.mostParameters()) {
        List<String> marks =
            Collections.nCopies(values.size(), dialect.mark(table.name(), bound.get(i)));
        conditions.add(
            values.isEmpty() ? "1 = 0" : compared.get() + " IN (" + String.join(", ", marks) + ")");
        parameters.addAll(values);
      }
    }
    String columns = wanted.isEmpty() ? "1" : link.quote(Column.names(wanted));
    String order =
        request.ordered() && !table.key().isEmpty()
            ? " ORDER BY " + link.quote(Column.names(table.key()))
            : "";
    return new Select(
        "SELECT " + columns + " FROM " + link.quote(table.name()) + conditions + order, parameters);
  }

  PreparedStatement prepare(Link link) throws SQLException {
    PreparedStatement statement = link.prepare(sql);
    for (int i = 0; i < parameters.size(); i++) {
      statement.setObject(i + 1, parameters.get(i));
    }
    return statement;
  }

  /** The distinct values at an index of the keys, without those that the column cannot hold. */
  private static List<Object> values(
      Dialect dialect, Column column, List<List<String>> keys, int index) {
    ValueKind kind = column.type().kind();
    return keys.stream()
        .map(key -> key.get(index))
        .distinct()
        .map(value -> spelt(kind, value))
        .flatMap(Optional::stream)
        .filter(value -> dialect.holdsNulCharacter() || value.indexOf(0) < 0)
        .map(value -> dialect.parameter(kind, value))
        .toList();
  }

  private static Optional<String> spelt(ValueKind kind, String key) {
    try {
      if (kind == ValueKind.INTEGER) {
        return Optional.of(new BigDecimal(key).toBigIntegerExact().toString());
      }
      String value = ValueKinds.isTimestamp(kind) && !key.contains(":") ? key + " 00:00:00" : key;
      value = kind == ValueKind.DATE ? value.replace(" 00:00:00", "") : value;
      Object parsed = JdbcTypes.parse(kind, value);
      return Optional.of(parsed instanceof String text ? text : value);
    } catch (IllegalArgumentException | ArithmeticException | DateTimeException _) {
      return Optional.empty();
    }
  }
}

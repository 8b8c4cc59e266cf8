package org.sluice.stores.browse;

import java.util.List;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.session.Session;
import org.sluice.stores.sql.session.TableSearch;

/** Finds the columns of a SQL table by the name that a script gives it. */
public final class TableColumns {
  private TableColumns() {}

  /** Fails as a run would, if there is no such table. */
  public static List<Browser.Column> of(Endpoint endpoint, String table) {
    Session session = Session.open(endpoint, Access.READ);
    try {
      return session.get(
          table,
          "read",
          () -> {
            var search = new TableSearch(session.dialect(), table);
            var found = search.find();
            if (found.isEmpty()) {
              throw search.notFound(endpoint.label());
            }
            return found.get().columns().stream()
                .map(column -> new Browser.Column(column.name(), column.type(), column.key() > 0))
                .toList();
          });
    } finally {
      session.close();
    }
  }
}

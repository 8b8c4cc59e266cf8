package org.sluice.design.discover;

import java.util.List;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.connection.Browser;
import org.sluice.stores.connection.Endpoint;

/** Lists what a connection has to offer as a source. */
public final class Tables {
  private static final int MOST = 5000;

  private Tables() {}

  /**
   * The tables or collections as a script names them, those of the default schema first.
   *
   * @throws JobFailure if the server cannot be asked
   */
  public static List<String> of(Endpoint endpoint) {
    try (Browser browser = StoreCatalog.browse(endpoint)) {
      return browser.schemas().stream()
          .flatMap(schema -> browser.tables(schema).stream())
          .limit(MOST)
          .map(Browser.Table::address)
          .toList();
    }
  }
}

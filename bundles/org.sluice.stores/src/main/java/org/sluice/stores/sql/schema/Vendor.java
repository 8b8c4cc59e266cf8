package org.sluice.stores.sql.schema;

import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.text.Lexicon;

/** The servers whose schemas can be copied. */
public enum Vendor {
  POSTGRESQL("PostgreSQL", Lexicon.POSTGRESQL),
  MARIADB("MariaDB", Lexicon.MARIADB),
  SQLITE("SQLite", Lexicon.SQLITE);

  private final String title;
  private final Lexicon lexicon;

  Vendor(String title, Lexicon lexicon) {
    this.title = title;
    this.lexicon = lexicon;
  }

  /** That of an endpoint, which is not contacted. */
  public static Vendor of(Endpoint endpoint) {
    return switch (endpoint.url().split(":", -1)[1]) {
      case "postgresql" -> POSTGRESQL;
      case "mariadb", "mysql" -> MARIADB;
      case "sqlite" -> SQLITE;
      default ->
          throw new JobFailure(
              endpoint.label() + ": only a schema of PostgreSQL, MariaDB or SQLite can be copied");
    };
  }

  public String title() {
    return title;
  }

  public Lexicon lexicon() {
    return lexicon;
  }
}

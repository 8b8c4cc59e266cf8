package org.sluice.jobs.set;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Types;
import org.sluice.servers.Database;
import org.sluice.servers.Server;

class PostgresLookupTest extends SqlLookupContract {
  private final Database database = Server.POSTGRESQL.newDatabase();

  @Override
  String connect() {
    execute(
        "CREATE COLLATION loose (provider = icu, locale = 'und-u-ks-level1', deterministic = false)");
    return database.url();
  }

  @Override
  Connection connection() throws SQLException {
    return database.connect();
  }

  @Override
  String looseText() {
    return "TEXT COLLATE loose";
  }

  @Override
  int anyType() {
    return Types.OTHER;
  }
}

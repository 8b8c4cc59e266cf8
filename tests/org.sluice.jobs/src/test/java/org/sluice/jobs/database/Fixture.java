package org.sluice.jobs.database;

import java.util.List;
import java.util.Optional;
import org.sluice.servers.Server;

/** An empty database of any kind, as the contract sees it. A collection counts as a table. */
public interface Fixture {
  /** The value of {@code /PROCESS}. */
  String process();

  String url();

  /** None for a database in a file. */
  Optional<Server> server();

  /**
   * Creates a table with the whole number {@code _id} as its key, and the texts {@code name} and
   * {@code card}, of which the second is unique.
   *
   * @param rows as {@link #rows} gives them
   */
  void createPeople(String table, String... rows);

  /**
   * Some columns of each row, with {@code |} between them and {@code NULL} for none, in any order.
   */
  List<String> rows(String table, String... columns);

  /** The names of all the tables. */
  List<String> tables();
}

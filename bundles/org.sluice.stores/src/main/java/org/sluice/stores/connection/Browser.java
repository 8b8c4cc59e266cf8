package org.sluice.stores.connection;

import java.util.List;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.ColumnType;

/**
 * Shows what a database holds, and changes nothing. Each call may wait for the server, and throws a
 * {@link JobFailure} without secrets. One thread at a time uses it, but any may close it.
 */
public interface Browser extends AutoCloseable {
  /** Reaches the server, and returns its product and version. */
  String test();

  /** The schemas, the default one first. A database without any has one, whose name is empty. */
  List<String> schemas();

  /** The tables and views, or the collections, in order of their names. */
  List<Table> tables(String schema);

  /** A table's columns, or the paths in a sample of a collection's documents. */
  List<Column> columns(Table table);

  @Override
  void close();

  /**
   * A table, a view or a collection.
   *
   * @param address how a script names it, before {@code ;DSN=}
   */
  record Table(String schema, String name, String address) {}

  /**
   * A column or a path.
   *
   * @param key whether it is a part of the primary key, or {@code _id}
   */
  record Column(String name, ColumnType type, boolean key) {}
}

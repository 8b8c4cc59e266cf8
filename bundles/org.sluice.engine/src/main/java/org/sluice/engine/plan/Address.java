package org.sluice.engine.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** Where records are read or written. */
public sealed interface Address extends Serializable {
  /** What messages call it. It holds no secret. */
  String name();

  /**
   * A file or a standard stream.
   *
   * @param name with {@code /} between folders; that of an input may hold {@code *} and {@code ?}
   */
  record File(String name, @Nullable Sheet sheet) implements Address {
    public File(String name) {
      this(name, null);
    }
  }

  /**
   * A table or a collection.
   *
   * @param name as the script spells it, with its schema
   */
  record Table(String name, Login login) implements Address {}

  /**
   * A part of a workbook.
   *
   * @param range such as {@code A1:D50}; null for the whole sheet
   */
  record Sheet(String name, @Nullable String range, boolean header) implements Serializable {}

  /** How to reach a database: by the name of a connection, or else by a URL. */
  record Login(
      @Nullable String dsn, @Nullable String url, @Nullable String user, @Nullable String password)
      implements Serializable {
    public static Login of(String dsn) {
      return new Login(dsn, null, null, null);
    }

    /** A URL may hold a password too. */
    @Override
    public String toString() {
      return dsn == null ? "a URL" : "DSN=" + dsn;
    }
  }
}

package org.sluice.stores.sql.schema;

import java.util.Locale;

/**
 * The statement that makes one part of a schema. It does not name the schema.
 *
 * @param name for a routine, its signature in SQL
 * @param table the table that a constraint or an index belongs to; else empty
 * @param afterRows whether it is run once the tables are loaded
 */
public record Definition(Kind kind, String name, String table, String sql, boolean afterRows) {
  /** What is made. Parts that do not depend on each other are made in this order. */
  public enum Kind {
    EXTENSION,
    TYPE,
    FUNCTION,
    AGGREGATE,
    SEQUENCE,
    /** One that belongs to a column, and moves and goes with its table. */
    OWNED_SEQUENCE,
    TABLE,
    /** Ties a sequence to its column. */
    OWNERSHIP,
    CONSTRAINT,
    INDEX,
    FOREIGN_KEY,
    INHERITANCE,
    VIEW,
    MATERIALIZED_VIEW,
    /** One of the whole database. */
    SETTING;

    /** As in SQL, for those that SQL has a word for. */
    public String keyword() {
      return name().replace('_', ' ');
    }

    /** Whether the tables can do without it. */
    public boolean isOptional() {
      return this == CONSTRAINT
          || this == INDEX
          || this == FOREIGN_KEY
          || this == AGGREGATE
          || isView();
    }

    public boolean isRoutine() {
      return this == FUNCTION || this == AGGREGATE;
    }

    public boolean isView() {
      return this == VIEW || this == MATERIALIZED_VIEW;
    }
  }

  /** Such as "index by_name of people". */
  public String label() {
    return kind.keyword().toLowerCase(Locale.ROOT)
        + " "
        + name
        + (table.isEmpty() ? "" : " of " + table);
  }

  Definition late() {
    return new Definition(kind, name, table, sql, true);
  }
}

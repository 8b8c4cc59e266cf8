package org.sluice.stores.sql.schema;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Spells names for SQL that people read.
 *
 * @param keywords on PostgreSQL, the words that need quotes to be names
 */
public record Quoter(Vendor vendor, Set<String> keywords) {
  public Quoter {
    keywords = Set.copyOf(keywords);
  }

  /** SQLite would take a name in double quotes for a string, once its column is gone. */
  public String name(String name) {
    if (vendor != Vendor.POSTGRESQL) {
      return "`" + name.replace("`", "``") + "`";
    }
    boolean plain = name.matches("[a-z_][a-z0-9_]*") && !keywords.contains(name);
    return plain ? name : "\"" + name.replace("\"", "\"\"") + "\"";
  }

  /** With its schema before it, unless that is empty. */
  public String name(String schema, String name) {
    return (schema.isEmpty() ? "" : name(schema) + ".") + name(name);
  }

  /** With commas between them. */
  public String names(List<String> names) {
    return names.stream().map(this::name).collect(Collectors.joining(", "));
  }
}

package org.sluice.stores.sql.schema;

import org.sluice.engine.store.ColumnType;

/**
 * A column of a table.
 *
 * @param declaration its type as declared, which may be a domain over {@code type}
 * @param formula what a generated column is computed from; empty for a stored one
 */
public record ColumnShape(
    String name,
    ColumnType type,
    String declaration,
    Content content,
    boolean nullable,
    String formula,
    Equality equality) {
  /** Which texts count as equal, beyond those that are spelt the same. */
  public enum Equality {
    EXACT,
    /** Some do, such as those that differ in final blanks. */
    LOOSE,
    /** Letter case means nothing. */
    CASELESS
  }

  public boolean isLoose() {
    return equality != Equality.EXACT;
  }

  public boolean isGenerated() {
    return !formula.isEmpty();
  }

  public ColumnShape withContent(Content found) {
    return new ColumnShape(name, type, declaration, found, nullable, formula, equality);
  }
}

package org.sluice.design.job;

import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.syntax.Statement;

/**
 * A {@code /KEY}.
 *
 * @param field as the script refers to it
 */
public record SortKey(String field, boolean descending, boolean ignoreCase) {
  public static SortKey ascending(String field) {
    return new SortKey(field, false, false);
  }

  static SortKey of(Statement key) {
    StatementText text = StatementText.of(key);
    return new SortKey(
        text.subject(), text.has(AttributeKind.DESCENDING), text.has(AttributeKind.IGNORE_CASE));
  }

  boolean sortsBy(Statement key) {
    return of(key).field().equalsIgnoreCase(field);
  }

  /** A statement that the key has already keeps its other attributes. */
  StatementText text(@Nullable Statement origin, String type) {
    StatementText text =
        origin != null
            ? StatementText.of(origin)
            : StatementText.checked("/KEY=(" + field + ")").with(AttributeKind.TYPE, type);
    return (descending ? text.without(AttributeKind.ASCENDING) : text)
        .with(AttributeKind.DESCENDING, descending)
        .with(AttributeKind.IGNORE_CASE, ignoreCase);
  }
}

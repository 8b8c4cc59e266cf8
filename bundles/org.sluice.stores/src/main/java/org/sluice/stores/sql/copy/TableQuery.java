package org.sluice.stores.sql.copy;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.ForeignKey;
import org.sluice.stores.sql.schema.Quoter;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;
import org.sluice.stores.sql.schema.Vendor;
import org.sluice.stores.sql.text.Lexicon;

/** The query that gives what a copy needs of a table. */
public final class TableQuery {
  private final Schema schema;
  private final Quoter quoter;
  private final TableShape table;
  private final Map<String, String> expressions = new HashMap<>();

  public TableQuery(Schema schema, TableShape table) {
    this.schema = schema;
    this.quoter = schema.quoter();
    this.table = table;
  }

  /** Of a column, reads no more than whether it is NULL. */
  public void presenceOnly(ColumnShape column) {
    expressions.put(
        column.name(), "CASE WHEN " + quoter.name(column.name()) + " IS NOT NULL THEN '1' END");
  }

  /**
   * Reads a column of a foreign key as its parent spells it, if the two may differ and still be
   * equal. Masked apart, {@code Ida} would no longer find {@code IDA}.
   */
  public void spellAsParent(ColumnShape column) {
    String own = quoter.name(table.name());
    String spelling = spelling(table, own, column, new HashSet<>());
    if (!spelling.equals(own + "." + quoter.name(column.name()))) {
      expressions.put(column.name(), spelling);
    }
  }

  /** Whether reading the table itself gives the same. */
  public boolean isPlain(Subset subset) {
    return expressions.isEmpty() && !table.inherited() && subset.extent(table) == Subset.Extent.ALL;
  }

  /** Its lines. A line break within one is part of a name or a string. */
  public List<String> lines(Subset subset) {
    String columns =
        table.stored().stream()
            .map(ColumnShape::name)
            .map(
                name ->
                    (expressions.containsKey(name) ? expressions.get(name) + " AS " : "")
                        + quoter.name(name))
            .collect(Collectors.joining(", "));
    return subset.extent(table) == Subset.Extent.ALL
        ? List.of("SELECT " + columns, "FROM " + schema.rowsOf(table))
        : new SubsetQuery(schema, subset.rows(table)).select(columns);
  }

  /**
   * The same for a job, whose driver takes a lone question mark for a parameter and not for
   * PostgreSQL's operator.
   */
  public List<String> linesOfJob(Subset subset) {
    return lines(subset).stream()
        .map(
            line -> {
              var escaped = new StringBuilder(line);
              Lexicon.POSTGRESQL.tokens(line).reversed().stream()
                  .filter(token -> schema.vendor() == Vendor.POSTGRESQL && token.is("?"))
                  .forEach(token -> escaped.insert(token.start(), '?'));
              return escaped.toString();
            })
        .toList();
  }

  private String spelling(
      TableShape child, String alias, ColumnShape column, Set<ForeignKey> followed) {
    String own = alias + "." + quoter.name(column.name());
    for (ForeignKey key : schema.foreignKeys()) {
      if (key.table().equals(child.name())
          && key.columns().contains(column.name())
          && followed.add(key)) {
        TableShape parent = schema.table(key.parent());
        ColumnShape referred = parent.column(key.parentColumn(column.name()));
        String inner = "parent_" + followed.size();
        String match =
            key.columns().stream()
                .map(
                    each ->
                        inner
                            + "."
                            + quoter.name(key.parentColumn(each))
                            + " = "
                            + alias
                            + "."
                            + quoter.name(each))
                .collect(Collectors.joining(" AND "));
        if (referred.isLoose() || column.isLoose()) {
          return "COALESCE((SELECT %s FROM %s %s WHERE %s LIMIT 1), %s)"
              .formatted(
                  spelling(parent, inner, referred, followed),
                  schema.rowsOf(parent),
                  inner,
                  match,
                  own);
        }
      }
    }
    return own;
  }
}

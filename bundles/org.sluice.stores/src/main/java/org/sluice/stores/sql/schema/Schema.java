package org.sluice.stores.sql.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * All that a copy needs to know of a schema.
 *
 * @param name empty for the connection's own on MariaDB and SQLite
 * @param definitions each after those that it needs
 * @param omissions what a copy will lack, each as a phrase
 * @param unsound the tables that break their foreign keys, which SQLite lets them do
 */
public record Schema(
    Quoter quoter,
    String name,
    List<TableShape> tables,
    List<ForeignKey> foreignKeys,
    List<Definition> definitions,
    List<Counter> counters,
    Inventory inventory,
    List<String> omissions,
    Set<String> unsound) {
  public Schema {
    tables = List.copyOf(tables);
    foreignKeys = List.copyOf(foreignKeys);
    definitions = List.copyOf(definitions);
    counters = List.copyOf(counters);
    omissions = List.copyOf(omissions);
    unsound = Set.copyOf(unsound);
  }

  public Vendor vendor() {
    return quoter.vendor();
  }

  public TableShape table(String table) {
    return tables.stream().filter(each -> each.name().equals(table)).findFirst().orElseThrow();
  }

  public List<Definition> definitions(Definition.Kind kind) {
    return definitions.stream().filter(each -> each.kind() == kind).toList();
  }

  /** What follows {@code FROM} to give a table's own rows. */
  public String rowsOf(TableShape table) {
    return (table.inherited() ? "ONLY " : "") + quoter.name(name, table.name());
  }

  public Schema withTables(List<TableShape> changed) {
    return new Schema(
        quoter, name, changed, foreignKeys, definitions, counters, inventory, omissions, unsound);
  }

  /** Without some optional parts, nor the views and indexes that are built on them. */
  public Schema without(Predicate<Definition> unwanted, String reason) {
    var kept = new ArrayList<Definition>();
    var views = new ArrayList<String>();
    var lacking = new ArrayList<>(omissions);
    for (Definition each : definitions) {
      boolean orphaned =
          views.contains(each.table())
              || (each.kind().isView()
                  && !vendor().lexicon().mentioned(each.sql(), views).isEmpty());
      if (each.kind().isOptional() && (orphaned || unwanted.test(each))) {
        lacking.add(
            each.label() + ", " + (orphaned ? "which needs a view that is not copied" : reason));
        views.addAll(each.kind().isView() ? List.of(each.name()) : List.of());
      } else {
        kept.add(each);
      }
    }
    return new Schema(
        quoter, name, tables, foreignKeys, kept, counters, inventory, lacking, unsound);
  }
}

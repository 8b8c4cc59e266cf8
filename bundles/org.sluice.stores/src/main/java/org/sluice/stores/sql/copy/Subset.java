package org.sluice.stores.sql.copy;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.sluice.stores.sql.schema.ForeignKey;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;

/**
 * Which rows a copy holds: those that match a condition, those that depend on them, and all that
 * these refer to. A table that no foreign key connects with a condition's is whole.
 */
public final class Subset {
  private final List<ForeignKey> keys;
  private final Set<String> empty;
  private final Set<String> whole;
  private final Map<String, RowSet> kept = new HashMap<>();

  /** How much of a table is copied. */
  public enum Extent {
    ALL,
    SOME,
    NONE
  }

  /**
   * Works out the ties between the tables, but reads no row.
   *
   * @param conditions in SQL, by table
   * @param whole the tables to copy whole even so, with all that they refer to
   * @param empty those to copy without rows, to which no others may refer
   */
  public Subset(
      Schema schema, Map<String, String> conditions, Set<String> whole, Set<String> empty) {
    this.keys = schema.foreignKeys().stream().filter(key -> !empty.contains(key.table())).toList();
    this.empty = Set.copyOf(empty);
    this.whole = Set.copyOf(whole);
    var aliases = new Aliases(schema);
    var reached = new HashMap<String, RowSet>();
    for (String table : connected(conditions.keySet())) {
      reached.put(table, new RowSet("reached_" + aliases.of(table), schema.table(table)));
      kept.put(table, new RowSet("kept_" + aliases.of(table), schema.table(table)));
    }
    conditions.forEach(
        (table, condition) ->
            set(reached, table).add("(" + schema.vendor().lexicon().oneLine(condition) + ")"));
    spread(
        key -> {
          RowSet parent = set(reached, key.parent());
          return !parent.isEmpty()
              && set(reached, key.table())
                  .add(new RowSet.Tie(key.columns(), parent, key.parentColumns()));
        });
    kept.forEach(
        (table, set) -> {
          (whole.contains(table) ? List.of("1 = 1") : set(reached, table).conditions())
              .forEach(set::add);
          set(reached, table).ties().stream().filter(_ -> !whole.contains(table)).forEach(set::add);
        });
    spread(key -> keepParents(key, set(reached, key.parent())));
  }

  public Extent extent(TableShape table) {
    if (empty.contains(table.name())) {
      return Extent.NONE;
    }
    RowSet set = kept.get(table.name());
    if (set == null || whole.contains(table.name())) {
      return Extent.ALL;
    }
    return set.isEmpty() ? Extent.NONE : Extent.SOME;
  }

  /** The rows of a table of which some are copied. */
  RowSet rows(TableShape table) {
    return set(kept, table.name());
  }

  /** Rows that were reached through a key alone refer by it only to rows that are there already. */
  private boolean keepParents(ForeignKey key, RowSet reachedParents) {
    RowSet children = set(kept, key.table());
    boolean covered =
        children.conditions().isEmpty()
            && children
                .ties()
                .equals(
                    List.of(new RowSet.Tie(key.columns(), reachedParents, key.parentColumns())));
    return !children.isEmpty()
        && !covered
        && !whole.contains(key.parent())
        && set(kept, key.parent())
            .add(new RowSet.Tie(key.parentColumns(), children, key.columns()));
  }

  /** Follows the keys between the subset's tables until none changes anything. */
  private void spread(Predicate<ForeignKey> changes) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (ForeignKey key : keys) {
        changed |= kept.containsKey(key.table()) && changes.test(key);
      }
    }
  }

  private Set<String> connected(Set<String> start) {
    var tables = new HashSet<>(start);
    for (int before = 0; tables.size() > before; ) {
      before = tables.size();
      for (ForeignKey key : keys) {
        if (tables.contains(key.table()) || tables.contains(key.parent())) {
          tables.addAll(List.of(key.table(), key.parent()));
        }
      }
    }
    return tables;
  }

  private static RowSet set(Map<String, RowSet> sets, String table) {
    return requireNonNull(sets.get(table));
  }
}

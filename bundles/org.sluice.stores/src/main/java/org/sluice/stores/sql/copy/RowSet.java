package org.sluice.stores.sql.copy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sluice.stores.sql.schema.TableShape;

/**
 * Some rows of a table: those that meet one of its conditions, or are linked to a row of another
 * set.
 */
final class RowSet {
  private final String name;
  private final TableShape table;
  private final List<String> conditions = new ArrayList<>();
  private final List<Tie> ties = new ArrayList<>();

  /** Brings the rows whose own columns equal those of a row of another set. */
  record Tie(List<String> own, RowSet other, List<String> theirs) {}

  RowSet(String name, TableShape table) {
    this.name = name;
    this.table = table;
  }

  String name() {
    return name;
  }

  TableShape table() {
    return table;
  }

  List<String> conditions() {
    return List.copyOf(conditions);
  }

  List<Tie> ties() {
    return List.copyOf(ties);
  }

  boolean isEmpty() {
    return conditions.isEmpty() && ties.isEmpty();
  }

  void add(String condition) {
    conditions.add(condition);
  }

  /** Says whether the tie is new. */
  boolean add(Tie tie) {
    return !ties.contains(tie) && ties.add(tie);
  }

  /** The sets that its rows depend on, however indirectly. In a cycle, it is one of them. */
  Set<RowSet> sources() {
    var found = new LinkedHashSet<RowSet>();
    var open = new ArrayDeque<>(ties);
    while (!open.isEmpty()) {
      RowSet other = open.pop().other();
      if (found.add(other)) {
        open.addAll(other.ties);
      }
    }
    return found;
  }
}

package org.sluice.stores.sql.copy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.Vendor;

/**
 * The SQL of a {@link RowSet}. A read-only connection can make no tables, so each set that it
 * depends on is a common table expression of its linking columns, and each cycle a {@link Walk}.
 */
final class SubsetQuery {
  /**
   * MariaDB and SQLite compile an expression anew wherever it is named. Past so many, one walk does
   * for all.
   */
  private static final int MOST_EXPANSIONS = 40;

  private final Schema schema;
  private final RowSet wanted;
  private final SetSql sql;
  private final Map<RowSet, Set<RowSet>> sources = new LinkedHashMap<>();
  private final Map<String, List<String>> expressions = new LinkedHashMap<>();
  private final Set<RowSet> walked = new HashSet<>();

  SubsetQuery(Schema schema, RowSet wanted) {
    this.schema = schema;
    this.wanted = wanted;
    sql = new SetSql(schema, wanted);
    wanted.sources().forEach(set -> sources.put(set, set.sources()));
    List<RowSet> ordered =
        sources.keySet().stream().sorted(Comparator.comparingInt(this::rank)).toList();
    if (schema.vendor() != Vendor.POSTGRESQL && expansions(ordered) > MOST_EXPANSIONS) {
      addWalk(ordered);
    } else {
      ordered.forEach(this::add);
    }
  }

  /** The lines of a query of the set's rows. */
  List<String> select(String columns) {
    var lines = new ArrayList<String>();
    expressions.forEach(
        (heading, body) -> {
          lines.add(
              (!lines.isEmpty() ? "), " : walked.isEmpty() ? "WITH " : "WITH RECURSIVE ")
                  + heading
                  + " AS (");
          body.forEach(line -> lines.add(SetSql.INDENT + line));
        });
    lines.addAll(lines.isEmpty() ? List.of() : List.of(")"));
    lines.addAll(sql.query(wanted, columns, wanted.ties()));
    return lines;
  }

  private void add(RowSet set) {
    List<RowSet> cycle = cycleOf(set);
    if (cycle.isEmpty()) {
      expressions.put(
          set.name(), sql.query(set, schema.quoter().names(sql.links(set)), set.ties()));
    } else if (!walked.contains(set)) {
      addWalk(cycle);
    }
  }

  /** With an expression for each of its sets that is used outside it. */
  private void addWalk(List<RowSet> members) {
    var walk = new Walk(schema, sql, members);
    expressions.put(walk.heading(), walk.body());
    Stream.concat(
            Stream.of(wanted), sources.keySet().stream().filter(set -> !members.contains(set)))
        .flatMap(set -> set.ties().stream())
        .map(RowSet.Tie::other)
        .filter(members::contains)
        .forEach(member -> expressions.put(member.name(), List.of(walk.rowsOf(member))));
    walked.addAll(members);
  }

  /** How many expressions there are once each is written out wherever it is named. */
  private double expansions(List<RowSet> ordered) {
    var counts = new HashMap<RowSet, Double>();
    for (RowSet set : ordered) {
      List<RowSet> group = cycleOf(set).isEmpty() ? List.of(set) : cycleOf(set);
      counts.put(
          set,
          1
              + group.stream()
                  .flatMap(member -> member.ties().stream())
                  .filter(tie -> !group.contains(tie.other()))
                  .mapToDouble(tie -> counts.getOrDefault(tie.other(), 0.0))
                  .sum());
    }
    return wanted.ties().stream().mapToDouble(tie -> counts.getOrDefault(tie.other(), 0.0)).sum();
  }

  /** A set has more sources, with itself, than any of them that is not in a cycle with it. */
  private int rank(RowSet set) {
    return sourcesOf(set).size() + (sourcesOf(set).contains(set) ? 0 : 1);
  }

  /** In the same order for each of its members; empty for a set that is in none. */
  private List<RowSet> cycleOf(RowSet set) {
    return sources.keySet().stream()
        .filter(other -> sourcesOf(set).contains(other) && sourcesOf(other).contains(set))
        .toList();
  }

  private Set<RowSet> sourcesOf(RowSet set) {
    return requireNonNull(sources.get(set));
  }
}

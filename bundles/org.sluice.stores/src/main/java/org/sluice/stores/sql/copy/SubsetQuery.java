package org.sluice.stores.sql.copy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.stores.sql.schema.Quoter;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.Vendor;

/**
 * The SQL of a {@link RowSet}. A read-only connection can make no tables, so each set that it
 * depends on is a common table expression of its linking columns, and each cycle a recursive one.
 */
final class SubsetQuery {
  private static final String INDENT = "  ";

  private final Schema schema;
  private final Quoter quoter;
  private final RowSet wanted;
  private final Map<RowSet, Set<RowSet>> sources = new LinkedHashMap<>();
  private final Map<RowSet, Set<String>> links = new HashMap<>();

  /** A column of a cycle's expression, which has rows of all the cycle's tables. */
  private record Slot(RowSet set, String column) {}

  SubsetQuery(Schema schema, RowSet wanted) {
    this.schema = schema;
    this.quoter = schema.quoter();
    this.wanted = wanted;
    wanted.sources().forEach(set -> sources.put(set, set.sources()));
    Stream.concat(Stream.of(wanted), sources.keySet().stream())
        .flatMap(set -> set.ties().stream())
        .forEach(
            tie ->
                links
                    .computeIfAbsent(tie.other(), _ -> new LinkedHashSet<>())
                    .addAll(tie.theirs()));
  }

  /** The lines of a query of the set's rows. */
  List<String> select(String columns) {
    var expressions = new ArrayList<List<String>>();
    var done = new HashSet<RowSet>();
    boolean recursive = false;
    for (RowSet set :
        sources.keySet().stream().sorted(Comparator.comparingInt(this::rank)).toList()) {
      List<RowSet> cycle =
          sourcesOf(set).stream().filter(other -> sourcesOf(other).contains(set)).toList();
      if (cycle.isEmpty()) {
        expressions.add(expression(set.name(), query(set, quoter.names(linksOf(set)), set.ties())));
      } else if (done.addAll(cycle)) {
        expressions.addAll(walk(cycle));
        recursive = true;
      }
    }
    var lines = new ArrayList<String>();
    for (List<String> expression : expressions) {
      String opening = !lines.isEmpty() ? "), " : recursive ? "WITH RECURSIVE " : "WITH ";
      lines.add(opening + expression.getFirst());
      lines.addAll(expression.subList(1, expression.size()));
    }
    lines.addAll(lines.isEmpty() ? List.of() : List.of(")"));
    lines.addAll(query(wanted, columns, wanted.ties()));
    return lines;
  }

  /** A set outside a cycle has more sources, with itself, than each of them has. */
  private int rank(RowSet set) {
    return sourcesOf(set).size() + (sourcesOf(set).contains(set) ? 0 : 1);
  }

  /**
   * The expression that follows a cycle's ties until no row is new, and one for each of its sets.
   */
  private List<List<String>> walk(List<RowSet> cycle) {
    String walk = "walk_" + cycle.getFirst().name();
    List<Slot> slots =
        cycle.stream()
            .flatMap(set -> linksOf(set).stream().map(column -> new Slot(set, column)))
            .toList();
    var body = new ArrayList<String>();
    for (RowSet set : cycle) {
      body.addAll(body.isEmpty() ? List.of() : List.of("UNION"));
      body.addAll(
          query(
              set,
              row(slots, set, ""),
              set.ties().stream().filter(tie -> !cycle.contains(tie.other())).toList()));
    }
    body.addAll(steps(walk, cycle, slots));
    var expressions = new ArrayList<List<String>>();
    expressions.add(
        expression(
            walk
                + slots.stream()
                    .map(slot -> name(slots, slot))
                    .collect(Collectors.joining(", ", " (", ")")),
            body));
    for (RowSet set : cycle) {
      String own =
          linksOf(set).stream()
              .map(column -> name(slots, new Slot(set, column)) + " AS " + quoter.name(column))
              .collect(Collectors.joining(", "));
      expressions.add(expression(set.name(), List.of("SELECT " + own + " FROM " + walk)));
    }
    return expressions;
  }

  /** PostgreSQL lets an expression name itself only once. */
  private List<String> steps(String walk, List<RowSet> cycle, List<Slot> slots) {
    boolean once = schema.vendor() == Vendor.POSTGRESQL;
    var lines = new ArrayList<String>();
    for (RowSet set : cycle) {
      for (RowSet.Tie tie :
          set.ties().stream().filter(each -> cycle.contains(each.other())).toList()) {
        String match =
            IntStream.range(0, tie.own().size())
                .mapToObj(
                    i ->
                        "t."
                            + quoter.name(tie.own().get(i))
                            + " = w."
                            + name(slots, new Slot(tie.other(), tie.theirs().get(i))))
                .collect(Collectors.joining(" AND "));
        lines.add(
            once && lines.isEmpty()
                ? "UNION (WITH latest AS (SELECT * FROM " + walk + ")"
                : "UNION");
        lines.add(
            "SELECT %s FROM %s w JOIN %s t ON %s"
                .formatted(
                    row(slots, set, "t."),
                    once ? "latest" : walk,
                    schema.rowsOf(set.table()),
                    match));
      }
    }
    lines.addAll(once ? List.of(")") : List.of());
    return lines;
  }

  /** In the slots of other sets, a row has NULLs of their types, which match nothing. */
  private String row(List<Slot> slots, RowSet set, String qualifier) {
    return slots.stream()
        .map(
            slot ->
                slot.set().equals(set)
                    ? qualifier + quoter.name(slot.column())
                    : "(SELECT %s FROM %s WHERE 1 = 0)"
                        .formatted(quoter.name(slot.column()), schema.rowsOf(slot.set().table())))
        .collect(Collectors.joining(", "));
  }

  private List<String> query(RowSet set, String columns, List<RowSet.Tie> ties) {
    String table = schema.rowsOf(set.table());
    List<String> tests =
        Stream.concat(set.conditions().stream(), ties.stream().map(this::test)).toList();
    var lines = new ArrayList<>(List.of("SELECT " + columns, "FROM " + table));
    if (tests.size() > 1 && schema.vendor() == Vendor.POSTGRESQL) {
      // Under OR, it would scan a subquery that outgrows its memory once for each row.
      lines.add("WHERE (tableoid, ctid) IN (");
      for (int i = 0; i < tests.size(); i++) {
        lines.add(
            INDENT
                + (i == 0 ? "" : "UNION ALL ")
                + "SELECT tableoid, ctid FROM "
                + table
                + " WHERE "
                + tests.get(i));
      }
      lines.add(")");
    } else {
      lines.add("WHERE " + (tests.isEmpty() ? "1 = 0" : tests.getFirst()));
      tests.stream().skip(1).forEach(test -> lines.add(INDENT + "OR " + test));
    }
    return lines;
  }

  private String test(RowSet.Tie tie) {
    String own = quoter.names(tie.own());
    return (tie.own().size() > 1 ? "(" + own + ")" : own)
        + " IN (SELECT "
        + quoter.names(tie.theirs())
        + " FROM "
        + tie.other().name()
        + ")";
  }

  /** It lacks its closing parenthesis, which starts the next line. */
  private static List<String> expression(String heading, List<String> body) {
    return Stream.concat(Stream.of(heading + " AS ("), body.stream().map(line -> INDENT + line))
        .toList();
  }

  private static String name(List<Slot> slots, Slot slot) {
    return "k" + (slots.indexOf(slot) + 1);
  }

  private Set<RowSet> sourcesOf(RowSet set) {
    return requireNonNull(sources.get(set));
  }

  private List<String> linksOf(RowSet set) {
    return List.copyOf(requireNonNull(links.get(set)));
  }
}

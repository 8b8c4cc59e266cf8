package org.sluice.stores.sql.copy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.Content;
import org.sluice.stores.sql.schema.Quoter;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.Vendor;

/**
 * A recursive expression that follows the ties between some sets until no row is new. A row has its
 * set's number, and its linking columns in slots, which columns of one numeric type share.
 */
final class Walk {
  /** MariaDB joins up to 61 tables. */
  private static final int STEPS_PER_QUERY = 58;

  /** So many take about 100 MB of the server's memory. */
  private static final int MOST_QUERIES = 3;

  private final Schema schema;
  private final Quoter quoter;
  private final SetSql sql;
  private final List<RowSet> members;
  private final String name;
  private final Map<Link, Integer> places = new HashMap<>();

  /** For each slot, the first column that is put there. */
  private final List<Link> slots = new ArrayList<>();

  private record Step(RowSet set, RowSet.Tie tie) {}

  private record Link(RowSet set, String column) {
    ColumnShape shape() {
      return set.table().column(column);
    }
  }

  Walk(Schema schema, SetSql sql, List<RowSet> members) {
    this.schema = schema;
    this.quoter = schema.quoter();
    this.sql = sql;
    this.members = members;
    name = "walk_" + members.getFirst().name();
    members.forEach(this::assignSlots);
  }

  String heading() {
    return name
        + IntStream.range(0, slots.size())
            .mapToObj(slot -> ", k" + slot)
            .collect(Collectors.joining("", " (part", ")"));
  }

  /**
   * The rows that start it, then a step for each tie. Its slots get their types from the former,
   * even if they give no rows.
   */
  List<String> body() {
    var lines = new ArrayList<String>();
    for (RowSet set : members) {
      List<RowSet.Tie> entries =
          set.ties().stream().filter(tie -> !members.contains(tie.other())).toList();
      if (!entries.isEmpty()
          || !set.conditions().isEmpty()
          || slots.stream().anyMatch(slot -> slot.set().equals(set))) {
        lines.addAll(lines.isEmpty() ? List.of() : List.of("UNION"));
        lines.addAll(sql.query(set, row(set, ""), entries));
      }
    }
    List<Step> steps =
        members.stream()
            .flatMap(
                set ->
                    set.ties().stream()
                        .filter(tie -> members.contains(tie.other()))
                        .map(tie -> new Step(set, tie)))
            .toList();
    lines.addAll(
        switch (schema.vendor()) {
          case POSTGRESQL -> throughOneName(steps);
          case MARIADB -> steps.size() == 1 ? separately(steps, name) : inFewQueries(steps);
          case SQLITE -> separately(steps, name);
        });
    return lines;
  }

  /** The query of one set's linking columns. */
  String rowsOf(RowSet set) {
    return sql.links(set).stream()
        .map(column -> slot(set, column) + " AS " + quoter.name(column))
        .collect(
            Collectors.joining(
                ", ", "SELECT ", " FROM " + name + " WHERE part = " + members.indexOf(set)));
  }

  private void assignSlots(RowSet set) {
    var taken = new HashSet<Integer>();
    for (String column : sql.links(set)) {
      var link = new Link(set, column);
      int slot =
          IntStream.range(0, slots.size())
              .filter(
                  i ->
                      !taken.contains(i)
                          && link.shape().content() == Content.NUMBER
                          && slots.get(i).shape().declaration().equals(link.shape().declaration()))
              .findFirst()
              .orElse(slots.size());
      slots.addAll(slot == slots.size() ? List.of(link) : List.of());
      taken.add(slot);
      places.put(link, slot);
    }
  }

  private List<String> separately(List<Step> steps, String walked) {
    return steps.stream()
        .map(
            step ->
                "UNION SELECT %s FROM %s w JOIN %s t ON %s WHERE w.part = %s"
                    .formatted(
                        row(step.set(), "t."),
                        walked,
                        schema.rowsOf(step.set().table()),
                        match(step, "t."),
                        members.indexOf(step.tie().other())))
        .toList();
  }

  /** PostgreSQL lets an expression name itself only once. */
  private List<String> throughOneName(List<Step> steps) {
    var lines = new ArrayList<>(separately(steps, "latest"));
    lines.set(
        0,
        lines
            .getFirst()
            .replaceFirst("UNION ", "UNION (WITH latest AS (SELECT * FROM " + name + ") "));
    lines.add(")");
    return lines;
  }

  /**
   * The memory that MariaDB takes doubles with each time that an expression names itself, and could
   * end the server.
   */
  private List<String> inFewQueries(List<Step> steps) {
    if (steps.size() > MOST_QUERIES * STEPS_PER_QUERY) {
      throw new JobFailure(
          "too many foreign keys bear on it for MariaDB; give some tables \"rows\": \"all\" or \"none\"");
    }
    return steps.stream()
        .gather(Gatherers.windowFixed(STEPS_PER_QUERY))
        .flatMap(this::joined)
        .toList();
  }

  /**
   * One query for many steps: each row is paired with the steps that leave its set, and each step
   * joins only its own table.
   */
  private Stream<String> joined(List<Step> steps) {
    var numbers = new StringJoiner(" UNION ALL ", "JOIN (", ") s ON s.origin = w.part");
    var joins = new ArrayList<String>();
    var found = new StringJoiner(" OR ", "WHERE ", "");
    String[] cases = slots.stream().map(_ -> "").toArray(String[]::new);
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      numbers.add(
          "SELECT %s AS n, %s AS origin, %s AS part"
              .formatted(i, members.indexOf(step.tie().other()), members.indexOf(step.set())));
      joins.add(
          "LEFT JOIN %s t%s ON s.n = %s AND %s"
              .formatted(schema.rowsOf(step.set().table()), i, i, match(step, "t" + i + ".")));
      found.add("t" + i + "." + quoter.name(step.tie().own().getFirst()) + " IS NOT NULL");
      for (String column : sql.links(step.set())) {
        cases[place(step.set(), column)] +=
            " WHEN %s THEN t%s.%s".formatted(i, i, quoter.name(column));
      }
    }
    String values =
        Stream.of(cases)
            .map(each -> each.isEmpty() ? "NULL" : "CASE s.n" + each + " END")
            .collect(Collectors.joining(", "));
    return Stream.of(
            List.of(
                "UNION SELECT STRAIGHT_JOIN s.part, " + values, "FROM " + name + " w " + numbers),
            joins,
            List.of(found.toString()))
        .flatMap(List::stream);
  }

  /**
   * On SQLite a plus drops a slot's affinity, which could keep a key of another from getting an
   * index.
   */
  private String match(Step step, String qualifier) {
    String walked = schema.vendor() == Vendor.SQLITE ? "+w." : "w.";
    RowSet.Tie tie = step.tie();
    return IntStream.range(0, tie.own().size())
        .mapToObj(
            i ->
                qualifier
                    + sql.compared(tie, i)
                    + " = "
                    + walked
                    + slot(tie.other(), tie.theirs().get(i)))
        .collect(Collectors.joining(" AND "));
  }

  private String row(RowSet set, String qualifier) {
    String[] values = slots.stream().map(this::nothing).toArray(String[]::new);
    sql.links(set).forEach(column -> values[place(set, column)] = qualifier + quoter.name(column));
    return members.indexOf(set) + ", " + String.join(", ", values);
  }

  /** PostgreSQL needs a NULL of just the slot's type. */
  private String nothing(Link slot) {
    return schema.vendor() == Vendor.POSTGRESQL
        ? "(SELECT %s FROM %s WHERE false)"
            .formatted(quoter.name(slot.column()), schema.rowsOf(slot.set().table()))
        : "NULL";
  }

  private String slot(RowSet set, String column) {
    return "k" + place(set, column);
  }

  private int place(RowSet set, String column) {
    return requireNonNull(places.get(new Link(set, column)));
  }
}

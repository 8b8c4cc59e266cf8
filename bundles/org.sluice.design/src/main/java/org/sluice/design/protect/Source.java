package org.sluice.design.protect;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.sluice.stores.sql.schema.ColumnShape;
import org.sluice.stores.sql.schema.ForeignKey;
import org.sluice.stores.sql.schema.Schema;
import org.sluice.stores.sql.schema.TableShape;

/**
 * A schema and what was seen in it. Columns that foreign keys tie together are one group, and are
 * treated alike.
 */
final class Source {
  private static final Pattern LOWER_BOUND =
      Pattern.compile("(?i)(?:>=?|between)[ (]*(?:date ?)?'(\\d{4}-\\d\\d-\\d\\d)");

  private final Schema schema;
  private final Survey survey;
  private final Map<ColumnId, ColumnFacts> facts = new LinkedHashMap<>();
  private final Set<ColumnId> referring = new HashSet<>();

  Source(Schema declared, Survey survey) {
    this.schema = survey.refine(declared);
    this.survey = survey;
    var groups = new LinkedHashMap<ColumnId, List<ColumnId>>();
    for (TableShape table : schema.tables()) {
      columns(table).forEach(id -> groups.put(id, new ArrayList<>(List.of(id))));
    }
    for (ForeignKey key : schema.foreignKeys()) {
      for (String column : key.columns()) {
        join(
            groups,
            new ColumnId(key.table(), column),
            new ColumnId(key.parent(), key.parentColumn(column)));
      }
    }
    var described = new IdentityHashMap<List<ColumnId>, ColumnFacts>();
    groups.forEach((id, group) -> facts.put(id, described.computeIfAbsent(group, this::describe)));
  }

  Schema schema() {
    return schema;
  }

  List<String> emptyTables() {
    return survey.emptyTables();
  }

  /** All that take values, table by table. */
  List<ColumnId> columns() {
    return List.copyOf(facts.keySet());
  }

  static List<ColumnId> columns(TableShape table) {
    return table.stored().stream()
        .map(column -> new ColumnId(table.name(), column.name()))
        .toList();
  }

  ColumnFacts facts(ColumnId id) {
    return requireNonNull(facts.get(id));
  }

  boolean follows(ColumnId id) {
    return !facts(id).leader().equals(id);
  }

  ColumnShape shape(ColumnId id) {
    return schema.table(id.table()).column(id.column());
  }

  private void join(Map<ColumnId, List<ColumnId>> groups, ColumnId child, ColumnId parent) {
    List<ColumnId> own = groups.get(child);
    List<ColumnId> theirs = groups.get(parent);
    if (own != null && theirs != null && !theirs.contains(child)) {
      referring.add(child);
      theirs.addAll(own);
      own.forEach(member -> groups.put(member, theirs));
    }
  }

  private ColumnFacts describe(List<ColumnId> group) {
    ColumnId leader =
        group.stream().filter(id -> !referring.contains(id)).findFirst().orElse(group.getFirst());
    List<ColumnShape> shapes = group.stream().map(this::shape).toList();
    return new ColumnFacts(
        leader,
        shape(leader),
        survey.of(leader),
        group.stream().flatMap(id -> survey.of(id).finding().stream()).findFirst(),
        shapes.stream()
            .mapToInt(shape -> shape.type().size())
            .filter(size -> size > 0)
            .min()
            .orElse(Integer.MAX_VALUE),
        shapes.stream().allMatch(ColumnShape::nullable),
        group.size() > 1 || isUnique(leader),
        earliest(leader));
  }

  /** Also if a unique column is computed from it. */
  private boolean isUnique(ColumnId id) {
    TableShape table = schema.table(id.table());
    return table.unique().contains(id.column())
        || table.columns().stream()
            .filter(column -> column.isGenerated() && table.unique().contains(column.name()))
            .anyMatch(
                column ->
                    !schema
                        .vendor()
                        .lexicon()
                        .mentioned(column.formula(), List.of(id.column()))
                        .isEmpty());
  }

  private Optional<LocalDate> earliest(ColumnId id) {
    return schema.table(id.table()).checks().stream()
        .filter(check -> check.columns().equals(List.of(id.column())))
        .flatMap(
            check ->
                LOWER_BOUND
                    .matcher(check.condition())
                    .results()
                    .map(bound -> bound.group(1))
                    .sorted()
                    .limit(1))
        .max(Comparator.naturalOrder())
        .flatMap(Source::date);
  }

  private static Optional<LocalDate> date(String text) {
    try {
      return Optional.of(LocalDate.parse(text));
    } catch (DateTimeParseException _) {
      return Optional.empty();
    }
  }
}

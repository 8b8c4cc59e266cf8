package org.sluice.flow.mapping;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.ECollections;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Inrec;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Span;
import org.sluice.flow.model.mapping.LinkKind;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/**
 * Fills a mapping from a compiled job. Each {@code /FIELD} gets a row, even one that has an error.
 * The action gets a row for each key, and for each field that an output takes from the record.
 */
final class MappingBuilder {
  private static final String WHOLE_RECORD = "(whole record)";

  private final Parts parts;
  private final Sketch sketch;
  private final Job job;
  private final Headings headings;
  private final SetStages sets;

  /** By a field's id. One that several inputs share has a row in each. */
  private final Map<Integer, List<Row>> rows = new HashMap<>();

  private final Map<Integer, Row> aggregateRows = new HashMap<>();
  private final List<Row> wholeRecords = new ArrayList<>();
  private final Map<Integer, Field> record = new LinkedHashMap<>();
  private final Map<Integer, Row> carried = new HashMap<>();
  private final Stage action;

  MappingBuilder(Parts parts, Sketch sketch) {
    this.parts = parts;
    this.sketch = sketch;
    this.job = sketch.job();
    this.headings = new Headings(parts);
    this.sets = new SetStages(parts, headings);
    Section stated = sketch.sections().action();
    this.action =
        stated == null ? parts.stage(StageKind.ACTION) : parts.stage(StageKind.ACTION, stated);
  }

  void build() {
    for (int i = 0; i < job.inputs().size(); i++) {
      addInput(sketch.sections().inputs().get(i), job.inputs().get(i));
    }
    for (Field field : job.gathered()) {
      rows.put(
          field.id(),
          field.inputs().stream().flatMap(part -> rowsOf((Expr.Ref) part).stream()).toList());
      record.put(field.id(), field);
    }
    addInrec();
    addAction();
    for (int i = 0; i < job.outputs().size(); i++) {
      addOutput(i);
    }
    job.conditions().forEach(this::markTested);
    putInOrder();
    FieldPaths.markExposed(parts.mapping());
  }

  private void addInput(Section section, Input input) {
    Stage stage = parts.stage(StageKind.INPUT, section);
    headings.describe(stage, section, input);
    addFields(stage, section, input.fields()).run();
    if (stage.getRows().isEmpty()) {
      wholeRecords.add(parts.row(stage, WHOLE_RECORD));
    }
    input.fields().forEach(field -> record.put(field.id(), field));
  }

  private void addInrec() {
    Section section = sketch.sections().record();
    Inrec inrec = job.inrec();
    if (section != null && inrec != null) {
      Stage stage = parts.stage(StageKind.RECORD, section);
      stage.setTitle("/INREC");
      headings.filters(stage, section, inrec.filters());
      addFields(stage, section, inrec.layout().fields()).run();
      record.clear();
      inrec.layout().fields().forEach(field -> record.put(field.id(), field));
    }
  }

  private void addAction() {
    qualifyNamesakes();
    headings.describe(action, sketch.sections().action(), job.action());
    headings.explainConditions(action, sketch.sections().job());
    if (job.action() instanceof Action.Ordering ordering) {
      for (int i = 0; i < ordering.keys().size(); i++) {
        markKey(ordering.keys().get(i).value(), i + 1, ordering.keys().get(i).descending());
      }
    } else if (job.action() instanceof Action.Join join) {
      for (int i = 0; i < join.conditions().size(); i++) {
        markKey(join.conditions().get(i), i + 1, false);
      }
    }
  }

  /** A name that both sides of a join define needs its input's alias. */
  private void qualifyNamesakes() {
    if (job.action() instanceof Action.Join && job.inrec() == null) {
      Map<String, Long> counts =
          record.values().stream()
              .collect(Collectors.groupingBy(MappingBuilder::nameKey, Collectors.counting()));
      for (Input input : job.inputs()) {
        input.fields().stream()
            .filter(field -> counts.getOrDefault(nameKey(field), 0L) > 1)
            .forEach(
                field ->
                    rowsOf(field.usedAt(field.at()))
                        .forEach(row -> row.setReference(input.alias() + "." + field.name())));
      }
    }
  }

  private static String nameKey(Field field) {
    return field.name().toUpperCase(Locale.ROOT);
  }

  private void markKey(Expr value, int number, boolean descending) {
    value.visit(
        part -> {
          if (part instanceof Expr.Ref ref && record.containsKey(ref.field())) {
            Row row = carry(ref);
            row.setKey(number);
            row.setDescending(descending);
          }
        });
  }

  private void addOutput(int index) {
    Output output = job.outputs().get(index);
    List<Section> stated = sketch.sections().outputs();
    Section section = stated.isEmpty() ? null : stated.get(index);
    Stage stage =
        section == null ? parts.stage(StageKind.OUTPUT) : parts.stage(StageKind.OUTPUT, section);
    if (section == null) {
      Headings.describeStandardOutput(stage);
    } else {
      headings.describe(stage, section, output);
    }
    if (section != null && section.has(StatementKind.FIELD)) {
      Runnable linking = addFields(stage, section, output.layout().fields());
      addAggregates(section, output.aggregation().aggregates());
      linking.run();
    } else if (output.layout() instanceof Layout.AsRead) {
      copyLines(stage);
    } else {
      output.layout().fields().forEach(field -> define(row(stage, field), field, null));
    }
  }

  private void addAggregates(Section section, List<Expr.Aggregate> aggregates) {
    if (aggregates.isEmpty()) {
      return;
    }
    Stage stage = parts.stage(StageKind.AGGREGATES);
    stage.setTitle(Headings.titleOfAggregates(section));
    for (Expr.Aggregate aggregate : aggregates) {
      Row row = parts.row(stage, aggregate.name());
      row.setPlace(aggregate.at());
      row.setType(aggregate.type().dataType());
      row.setFunction(
          (aggregate.running() ? "running " : "")
              + aggregate.statistic().name().toLowerCase(Locale.ROOT));
      aggregateRows.put(aggregate.id(), row);
      Stream.of(aggregate.value(), aggregate.where())
          .filter(Objects::nonNull)
          .forEach(operand -> feed(operand, row, LinkKind.DERIVE));
      Stream.ofNullable(aggregate.restart()).forEach(this::markTested);

      row.setPersonal(FieldPaths.carriers(row).anyMatch(link -> link.getSource().isPersonal()));
    }
  }

  /** The output writes each line as it was read, with all that is stored in it. */
  private void copyLines(Stage stage) {
    parts.remark(stage, "Whole lines, as they were read");
    for (Field field :
        job.gathered().isEmpty() ? job.inputs().getFirst().stored() : job.gathered()) {
      if (record.containsKey(field.id())) {
        parts.link(carry(field.usedAt(field.at())), row(stage, field), LinkKind.COPY);
      }
    }
    if (!wholeRecords.isEmpty()) {
      Row whole = carried.computeIfAbsent(Integer.MAX_VALUE, _ -> parts.row(action, WHOLE_RECORD));
      wholeRecords.forEach(source -> parts.link(source, whole, LinkKind.COPY));
      parts.link(whole, parts.row(stage, WHOLE_RECORD), LinkKind.COPY);
    }
  }

  /** Adds the rows, and returns what links them, as fields and aggregates may use each other. */
  private Runnable addFields(Stage stage, Section section, List<Field> fields) {
    var compiled =
        new TreeMap<Span, Field>(Comparator.comparing(Span::file).thenComparingInt(Span::offset));
    fields.forEach(field -> compiled.put(field.at(), field));
    var definitions = new ArrayList<Runnable>();
    for (Statement statement : section.all(StatementKind.FIELD)) {
      Span span = statement.phrase().span();
      Map.Entry<Span, Field> next = compiled.ceilingEntry(span);
      Field field = next != null && holds(span, next.getKey()) ? next.getValue() : null;
      Row row =
          field == null ? parts.row(stage, statement.firstItem().head().text()) : row(stage, field);
      if (field == null) {
        row.setProblem("it depends on something that is missing or wrong");
      } else {
        rows.put(field.id(), List.of(row));
        definitions.add(() -> define(row, field, statement));
      }

      row.setPlace(span);
      row.setExpression(Wording.valueOf(statement));
      row.setClear(statement.attribute(AttributeKind.CLEAR) != null);
      parts.errorIn(span).ifPresent(row::setProblem);
    }
    return () -> definitions.forEach(Runnable::run);
  }

  private static boolean holds(Span outer, Span inner) {
    int offset = inner.offset() - outer.offset();
    return outer.file().equals(inner.file()) && offset >= 0 && offset <= outer.length();
  }

  private Row row(Stage stage, Field field) {
    Row row = parts.row(stage, field.name());
    row.setReference(field.name());
    row.setType(field.type().dataType());
    row.setPersonal(sketch.exposure().of(field) != null);
    return row;
  }

  /** Labels a field's row, and links it to what its value is made from. */
  private void define(Row row, Field field, @Nullable Statement statement) {
    for (Expr value : field.inputs()) {
      row.setFunction(Derivation.labelOf(value, row.getExpression()));
      row.setProtecting(Derivation.protects(value) && !row.isPersonal());
      if (value instanceof Expr.Draw draw && statement != null) {
        parts.link(
            sets.rowOf(
                draw,
                statement,
                (key, keyRow) -> feed(key, keyRow, row.getStage(), LinkKind.CHOOSE)),
            row,
            LinkKind.DERIVE);
      } else {
        feed(value, row, row.getFunction().isEmpty() ? LinkKind.COPY : LinkKind.DERIVE);
      }
    }
  }

  private void feed(Expr value, Row target, LinkKind kind) {
    feed(value, target, target.getStage(), kind);
  }

  /** Links a row to the ingredients of a value that is computed in some stage. */
  private void feed(Expr value, Row target, Stage user, LinkKind kind) {
    boolean afterAction =
        user.getKind() == StageKind.OUTPUT || user.getKind() == StageKind.AGGREGATES;
    for (Derivation.Ingredient ingredient : Derivation.ingredientsOf(value, kind)) {
      List<Row> sources =
          switch (ingredient.source()) {
            case Expr.Ref ref when afterAction && record.containsKey(ref.field()) ->
                List.of(carry(ref));

            case Expr.Ref ref -> rowsOf(ref);
            case Expr.Aggregate aggregate ->
                Stream.ofNullable(aggregateRows.get(aggregate.id())).toList();
            default -> List.of();
          };
      sources.forEach(source -> parts.link(source, target, ingredient.kind()));
    }
  }

  /** The action's row for a field of the record. */
  private Row carry(Expr.Ref ref) {
    return carried.computeIfAbsent(
        ref.field(),
        id -> {
          Field field = requireNonNull(record.get(id));
          List<Row> sources = rowsOf(ref);
          Row row = row(action, field);
          sources.forEach(source -> parts.link(source, row, LinkKind.COPY));
          sources.stream().limit(1).forEach(source -> row.setReference(source.getReference()));
          row.setName(row.getReference());
          return row;
        });
  }

  private List<Row> rowsOf(Expr.Ref ref) {
    return rows.getOrDefault(ref.field(), List.of());
  }

  private void markTested(Expr condition) {
    if (!(job.action() instanceof Action.Join join && join.conditions().contains(condition))) {
      condition.visit(
          part -> {
            if (part instanceof Expr.Ref ref) {
              rowsOf(ref).forEach(row -> row.setTested(true));
            }
          });
    }
  }

  /** The action's rows follow the record, a set's keys come first, and stages follow the data. */
  private void putInOrder() {
    var ranks = new HashMap<Row, Integer>();
    parts
        .mapping()
        .getStages()
        .forEach(stage -> stage.getRows().forEach(row -> ranks.put(row, ranks.size())));
    ECollections.sort(
        action.getRows(),
        Comparator.comparing(
            row ->
                ranks.get(
                    row.getIncoming().isEmpty() ? row : row.getIncoming().getFirst().getSource())));

    for (Stage stage : parts.mapping().getStages()) {
      if (stage.getKind() == StageKind.SET) {
        ECollections.sort(stage.getRows(), Comparator.comparing(row -> row.getKey() == 0));
      }
    }
    ECollections.sort(parts.mapping().getStages(), Comparator.comparing(Stage::getKind));
  }
}

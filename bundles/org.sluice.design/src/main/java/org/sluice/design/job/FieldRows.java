package org.sluice.design.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Layout;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Span;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.SectionEdits;
import org.sluice.lang.edit.SectionEdits.Wanted;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.syntax.Statement;

/** The {@code /FIELD} statements of a section, or those that a target without any implies. */
final class FieldRows {
  private final JobDraft draft;
  private final Section section;
  private final List<Statement> statements;
  private final RecordColumns record;
  private final FieldStyle style;
  private final List<FieldRow> rows;
  private final Map<String, Field> compiled = new HashMap<>();

  FieldRows(JobDraft draft, Section section) {
    this.draft = draft;
    this.section = section;
    this.statements = section.all(StatementKind.FIELD);
    this.record = new RecordColumns(draft);
    this.style = readStyle();
    this.rows = areImplied() ? style.impliedCopies(record) : read();
    compiledFields().forEach(field -> compiled.put(key(field.at()), field));
  }

  List<FieldRow> list() {
    return rows;
  }

  FieldStyle style() {
    return style;
  }

  RecordColumns record() {
    return record;
  }

  /** Whether this is a target that lists no field, and so writes them all. */
  boolean areImplied() {
    return section.part() == Part.OUTPUT
        && statements.isEmpty()
        && !section.has(StatementKind.DATA);
  }

  /** Whether the positions describe a source's data, and so are not ours to change. */
  boolean areStored() {
    return section.part() == Part.INPUT && style.format() != ProcessKind.RANDOM;
  }

  DraftField view(int index) {
    FieldRow row = rows.get(index);
    Field field = compiled(row);
    boolean inSource = section.part() == Part.INPUT;
    FieldValue unstated = areStored() ? FieldValue.STORED : FieldValue.RANDOM;
    FieldValue value = inSource && row.isPlain() ? unstated : row.value();
    boolean masked = !inSource && Masks.isMasked(row, field);
    Statement origin = row.origin();
    return new DraftField(
        index,
        FieldDefinition.of(row, value, style.naming()),
        field == null ? ValueType.TEXT : field.type(),
        inSource ? row.name() : Masks.operand(row, value, masked, record),
        masked,
        isExposed(row, field),
        origin == null ? null : origin.phrase().span(),
        origin == null ? null : draft.fragmentOf(origin));
  }

  private boolean isExposed(FieldRow row, @Nullable Field field) {
    return section.part() == Part.OUTPUT
        && field != null
        && draft.sketch().exposure().of(field) != null
        && !row.text().has(AttributeKind.CLEAR);
  }

  /** What the compiler made of a row; null if it has an error. */
  @Nullable Field compiled(FieldRow row) {
    Statement origin = row.origin();
    return origin == null
        ? record.field(row.text().subject())
        : compiled.get(key(origin.firstItem().head().span()));
  }

  /** Closes the gaps that a change has left, unless the layout has gaps on purpose. */
  List<FieldRow> renumberedIfTidy(List<FieldRow> changed) {
    return isTidy() ? style.numberFrom(0, changed) : changed;
  }

  boolean isTidy() {
    return style.numberFrom(0, rows).equals(rows);
  }

  void write(List<FieldRow> changed, SectionEdits edits) {
    if (changed.isEmpty() && section.part() != Part.INPUT && !section.has(StatementKind.DATA)) {
      throw new UnwritableException("Keep at least one field, as none would mean all of them.");
    }
    edits.arrange(
        statements, changed.stream().map(row -> new Wanted(row.origin(), row.text())).toList());
  }

  /** Lays the fields out in another style. */
  void restyle(FieldStyle other, SectionEdits edits) {
    var placing = new ArrayList<>(List.of(AttributeKind.SEPARATOR, AttributeKind.FRAME));
    if (!other.stated().contains(AttributeKind.POSITION)) {
      placing.add(AttributeKind.POSITION);
    }
    if (style.isFixed() && !other.isFixed()) {
      placing.addAll(List.of(AttributeKind.SIZE, AttributeKind.FILL));
    }
    changePredicates(
        predicate -> predicate.without(placing).without(AttributeKind.POSITION), edits);
    var columns = new ColumnNames(other, record, List.of());
    var restyled = new ArrayList<FieldRow>();
    for (FieldRow row : rows) {
      String reference = Masks.standsFor(row, record);
      StatementText text =
          withDecimalsApart(row.text()).without(placing).without(OutsideName.ATTRIBUTES);
      text = other.placed(text, FieldStyle.width(reference, record));
      restyled.add(
          row.with(columns.name(text, reference, OutsideName.of(row.text(), style.naming()))));
    }
    if (!restyled.isEmpty()) {
      write(other.numberFrom(0, restyled), edits);
    }
  }

  List<Statement> predicates() {
    return section.all(StatementKind.FIELD_PREDICATE);
  }

  void changePredicates(UnaryOperator<StatementText> change, SectionEdits edits) {
    for (Statement predicate : predicates()) {
      StatementText changed = change.apply(StatementText.of(predicate));
      if (changed.itemCount() == 0) {
        edits.remove(predicate);
      } else {
        edits.replace(predicate, changed);
      }
    }
  }

  /** So that the decimals of {@code SIZE=10.2} outlive the width. */
  private static StatementText withDecimalsApart(StatementText field) {
    String[] size = field.value(AttributeKind.SIZE).split("\\.", 2);
    return size.length == 1 || field.has(AttributeKind.PRECISION)
        ? field
        : field.with(AttributeKind.SIZE, size[0]).with(AttributeKind.PRECISION, size[1]);
  }

  private List<FieldRow> read() {
    var read = new ArrayList<FieldRow>();
    int next = 0;
    for (Statement statement : statements.reversed()) {
      var row = new FieldRow(statement, StatementText.of(statement), 0);
      int position = row.number(AttributeKind.POSITION);
      read.add(
          new FieldRow(statement, row.text(), position > 0 ? Math.max(0, next - position) : 0));
      next = position;
    }
    return List.copyOf(read.reversed());
  }

  /** The last field is the model for new ones. */
  private FieldStyle readStyle() {
    ProcessKind format = DraftSection.formatOf(section);
    if (areImplied()) {
      return FieldStyle.implied(format, draft.sketch(), output().layout() instanceof Layout.AsRead);
    }
    if (statements.isEmpty()) {
      return FieldStyle.usual(format, draft.sketch());
    }
    StatementText model = StatementText.of(statements.getLast());
    List<StatementText> stating =
        Stream.concat(statements.reversed().stream(), predicates().stream())
            .map(StatementText::of)
            .toList();
    String separator =
        FieldStyle.firstStated(stating.stream().map(each -> each.typed(AttributeKind.SEPARATOR)));
    boolean framed =
        predicates().stream().anyMatch(each -> each.attribute(AttributeKind.FRAME) != null)
            || statements.stream().allMatch(each -> each.attribute(AttributeKind.FRAME) != null);
    return new FieldStyle(
        format,
        separator.isEmpty() && format == ProcessKind.CSV ? "," : separator,
        framed
            ? FieldStyle.firstStated(stating.stream().map(each -> each.typed(AttributeKind.FRAME)))
            : "",
        FieldStyle.STYLED.stream().filter(model::has).collect(Collectors.toSet()));
  }

  private Output output() {
    return draft.sketch().job().outputs().get(draft.sections().outputs().indexOf(section));
  }

  private List<Field> compiledFields() {
    Job job = draft.sketch().job();
    Sections sections = draft.sections();
    return switch (section.part()) {
      case INPUT -> job.inputs().get(sections.inputs().indexOf(section)).fields();
      case RECORD -> Objects.requireNonNull(job.inrec()).layout().fields();
      case OUTPUT -> output().layout().fields();
      case JOB, ACTION -> List.of();
    };
  }

  /** A field's place may leave out the alias before its name, so only the ends agree. */
  private static String key(Span name) {
    return name.file() + ":" + (name.offset() + name.length());
  }
}

package org.sluice.design.job;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/**
 * The fields of one section of a draft, each known by its index. A target that lists none writes
 * them all; it shows those, and lists them from its first change on.
 */
public final class DraftFields {
  private final JobDraft draft;
  private final Section section;
  private final FieldRows rows;
  private final List<DraftField> fields;

  DraftFields(JobDraft draft, Section section) {
    this.draft = draft;
    this.section = section;
    this.rows = new FieldRows(draft, section);
    this.fields = IntStream.range(0, rows.list().size()).mapToObj(rows::view).toList();
  }

  public JobDraft draft() {
    return draft;
  }

  /** INPUT, RECORD or OUTPUT. */
  public Part part() {
    return section.part();
  }

  /** The section's place among those of its part. */
  public int sectionIndex() {
    return draft.sections().all().stream()
        .filter(each -> each.part() == part())
        .toList()
        .indexOf(section);
  }

  /** The same section's fields in a draft that an operation here gave. */
  public DraftFields in(JobDraft changed) {
    return new DraftFields(
        changed, changed.sections().all().get(draft.sections().all().indexOf(section)));
  }

  public List<DraftField> list() {
    return fields;
  }

  public DraftField get(int index) {
    return fields.get(index);
  }

  /** A field's value as it was compiled; empty if it is stored, or has an error. */
  public Optional<Expr> compiledValue(int index) {
    Field field = rows.compiled(rows.list().get(index));
    return field == null ? Optional.empty() : field.inputs().stream().findFirst();
  }

  /** A field's statement. */
  public String statement(int index) {
    return text(index).toString();
  }

  /** A field's column as a CSV file would head it; empty if its name does, or has to. */
  public String heading(int index) {
    OutsideName column = OutsideName.of(text(index), rows.style().naming());
    String heading = column == null ? "" : column.in(AttributeKind.CDEF);
    return heading.equals(get(index).name()) ? "" : heading;
  }

  /** How {@link JobDraft#fields} refers to the field that a name means; else that name. */
  public String reference(String name) {
    return rows.record().reference(name);
  }

  /** The fields that the value of the one at an index may use. */
  List<String> usableAt(int index) {
    Stream<String> own =
        fields.stream().limit(index).filter(field -> declares(field.index())).map(DraftField::name);
    Stream<String> record =
        part() == Part.INPUT ? Stream.empty() : rows.record().references().stream();
    return Stream.concat(record, own).distinct().toList();
  }

  public ProcessKind format() {
    return rows.style().format();
  }

  /** Whether the target lists no field, and so writes the whole record. */
  public boolean areImplied() {
    return rows.areImplied();
  }

  /** Whether the format knows its columns by name. */
  public boolean hasColumns() {
    return !rows.style().naming().isEmpty();
  }

  /** Whether each field follows the one before it without a gap. */
  public boolean isTidy() {
    return rows.isTidy();
  }

  /** Has a target list the fields that it writes now, so that it gains no others. */
  public JobDraft listed() {
    return write(rows.list());
  }

  /** Inserts copies of some of the record's fields before an index. */
  public JobDraft copy(List<String> references, int at) {
    List<String> taken = fields.stream().map(DraftField::column).toList();
    return insert(rows.style().copies(references, rows.record(), taken), at);
  }

  /** Replaces all fields by copies of some of the record's. */
  public JobDraft copyOnly(List<String> references) {
    return write(
        rows.style().numberFrom(0, rows.style().copies(references, rows.record(), List.of())));
  }

  /** Adds fields after the others. One that states no position gets the next. */
  public JobDraft add(List<FieldDefinition> definitions) {
    var all = new ArrayList<>(rows.list());
    definitions.forEach(
        each -> all.add(rows.style().bare(FieldDefinition.requireName(each.name()))));
    for (int i = 0; i < definitions.size(); i++) {
      all.set(fields.size() + i, defined(all.get(fields.size() + i), definitions.get(i)));
    }
    boolean placed = definitions.stream().anyMatch(each -> !each.position().isEmpty());
    return write(placed ? all : rows.style().numberFrom(fields.size(), all));
  }

  /** A new name reaches the field's uses too. In a target, a position among the others moves it. */
  public JobDraft change(int index, FieldDefinition definition) {
    FieldDefinition old = get(index).definition();
    if (definition.equals(old)) {
      return draft;
    }
    if (!definition.name().equals(old.name()) && declares(index)) {
      return Renames.ofField(owning(index), index, definition);
    }
    var changed = new ArrayList<>(rows.list());
    FieldRow row = changed.get(index);
    changed.set(index, row.with(definition.into(row.text(), old, rows.style().naming())));
    if (rows.areStored()) {
      return write(changed);
    }
    if (definition.position().equals(old.position())) {
      return write(rows.renumberedIfTidy(changed));
    }
    int place = changed.get(index).number(AttributeKind.POSITION) - 1;
    if (place < 0 || place >= changed.size() || rows.style().isFixed() || !isTidy()) {
      return write(changed);
    }
    changed.add(place, changed.remove(index));
    return write(rows.style().numberFrom(0, changed));
  }

  /** Closes the gaps, unless the layout had gaps before. The last field of a target must stay. */
  public JobDraft remove(Collection<Integer> indexes) {
    return write(rows.areStored() ? without(indexes) : rows.renumberedIfTidy(without(indexes)));
  }

  /** Leaves the other fields at their positions. */
  public JobDraft removeLeavingGaps(Collection<Integer> indexes) {
    return write(without(indexes));
  }

  /** Moves fields, in their order, before the one that has an index now, or else to the end. */
  public JobDraft move(Collection<Integer> indexes, int before) {
    var moved = new TreeSet<>(indexes);
    var changed = new ArrayList<>(without(moved));
    changed.addAll(
        before - moved.headSet(before).size(), moved.stream().map(rows.list()::get).toList());
    if (changed.equals(rows.list())) {
      return draft;
    }
    return write(rows.style().numberFrom(Math.min(moved.first(), before), changed));
  }

  /** Puts each field that states a position right after the one before it. */
  public JobDraft renumber() {
    return isTidy() || rows.areStored() ? draft : write(rows.style().numberFrom(0, rows.list()));
  }

  /** Allows, or no longer allows, personal values to leave through some fields unprotected. */
  public JobDraft keepClear(Collection<Integer> indexes, boolean clear) {
    return update(indexes, index -> text(index).with(AttributeKind.CLEAR, clear));
  }

  public JobDraft markPersonal(Collection<Integer> indexes, boolean personal) {
    return update(indexes, index -> text(index).with(AttributeKind.PERSONAL, personal));
  }

  public JobDraft apply(Collection<Integer> indexes, FieldRule rule) {
    return apply(indexes.stream().distinct().collect(Collectors.toMap(index -> index, _ -> rule)));
  }

  /**
   * Gives fields their values by rules, in the place of any rule that they had. A target's copy
   * becomes {@code MASK_<name>}, so that its filters still see the real value, and keeps its
   * column.
   */
  public JobDraft apply(Map<Integer, FieldRule> rules) {
    var masking = new Masking(rows, part());
    return update(
        rules.keySet(),
        index -> masking.apply(get(index), Objects.requireNonNull(rules.get(index))));
  }

  /** Makes masked fields plain copies again. */
  public JobDraft unmask(Collection<Integer> indexes) {
    var masking = new Masking(rows, part());
    return update(indexes, index -> isUnmaskable(index) ? masking.remove(get(index)) : text(index));
  }

  /** Whether a field is masked, and what it masks is known. */
  public boolean isUnmaskable(int index) {
    return get(index).masked() && rows.record().has(get(index).operand());
  }

  Span declaration(int index) {
    return origin(index).firstItem().head().span();
  }

  /** Whether the fields are just a copy of each of the record's, in its order. */
  boolean copiesAll() {
    List<String> copied =
        rows.list().stream().map(row -> row.isPlain() ? row.text().subject() : "").toList();
    return !areImplied() && copied.equals(rows.record().references());
  }

  /** Whether the field gives its name a meaning, as opposed to using it. */
  private boolean declares(int index) {
    FieldRow row = rows.list().get(index);
    return !row.name().isEmpty() && (part() == Part.INPUT || !row.isPlain());
  }

  private FieldRow defined(FieldRow bare, FieldDefinition definition) {
    FieldDefinition placed = FieldDefinition.of(bare, FieldValue.STORED, List.of());
    return bare.with(
        definition
            .withPosition(
                definition.position().isEmpty() ? placed.position() : definition.position())
            .withSize(definition.size().isEmpty() ? placed.size() : definition.size())
            .into(bare.text(), placed, rows.style().naming()));
  }

  /** The same fields, with the one at an index in the job's own text. */
  private DraftFields owning(int index) {
    return in(draft.edit(edits -> edits.in(section).copyIn(origin(index))));
  }

  private Statement origin(int index) {
    return Objects.requireNonNull(rows.list().get(index).origin());
  }

  private List<FieldRow> without(Collection<Integer> indexes) {
    Set<Integer> gone = Set.copyOf(indexes);
    if (gone.stream().anyMatch(index -> get(index).value().kind() == FieldValue.Kind.STORED)) {
      throw new UnwritableException(
          "A source's fields describe its data. Change a target's instead.");
    }
    return IntStream.range(0, fields.size())
        .filter(index -> !gone.contains(index))
        .mapToObj(rows.list()::get)
        .toList();
  }

  private JobDraft insert(List<FieldRow> added, int at) {
    var changed = new ArrayList<>(rows.list());
    changed.addAll(at, added);
    return added.isEmpty() ? draft : write(rows.style().numberFrom(at, changed));
  }

  private JobDraft update(Collection<Integer> indexes, IntFunction<StatementText> change) {
    var changed = new ArrayList<>(rows.list());
    new TreeSet<>(indexes)
        .forEach(index -> changed.set(index, changed.get(index).with(change.apply(index))));
    return changed.equals(rows.list()) ? draft : write(changed);
  }

  private StatementText text(int index) {
    return rows.list().get(index).text();
  }

  FieldRows rows() {
    return rows;
  }

  JobDraft write(List<FieldRow> changed) {
    return draft.edit(edits -> rows.write(changed, edits.in(section)));
  }
}

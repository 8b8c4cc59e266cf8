package org.sluice.design.mapping;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.design.job.RowFilter;
import org.sluice.design.job.SortKey;
import org.sluice.engine.plan.DataType;
import org.sluice.flow.mapping.FieldPaths;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Note;
import org.sluice.flow.model.mapping.NoteKind;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.edit.UnwritableException;

/**
 * The edits of a script by the parts of the mapping that was derived from the same text. Each gives
 * a new draft, or throws {@link UnwritableException}.
 */
public final class MappingEdits {
  private final JobDraft draft;
  private final List<DraftFields> layouts;

  /** Compiles the draft, unless that is done. */
  public MappingEdits(JobDraft draft) {
    this.draft = draft;
    this.layouts = draft.layouts();
  }

  public JobDraft draft() {
    return draft;
  }

  /** The fields of the section that a stage shows, if it shows one. */
  public Optional<DraftFields> fieldsOf(Stage stage) {
    Part part =
        switch (stage.getKind()) {
          case INPUT -> Part.INPUT;
          case RECORD -> Part.RECORD;
          case OUTPUT -> Part.OUTPUT;
          case ACTION, AGGREGATES, SET -> Part.ACTION;
        };
    return layouts.stream()
        .filter(fields -> fields.part() == part)
        .skip(stage.getIndex())
        .findFirst();
  }

  /** The field that a row shows, if it shows one. A field that is only implied goes by its name. */
  public Optional<DraftField> fieldOf(Row row) {
    List<DraftField> fields = fieldsOf(row.getStage()).map(DraftFields::list).orElse(List.of());
    int index = row.getStage().getRows().indexOf(row);
    return Stream.concat(fields.stream().skip(index).limit(1), fields.stream())
        .filter(
            field ->
                row.getPlace() == null
                    ? field.name().equals(row.getName())
                    : row.getPlace().equals(field.at()))
        .findFirst();
  }

  /** The input or output that a stage shows, if it shows one. */
  public Optional<DraftSection> sectionOf(Stage stage) {
    return fieldsOf(stage)
        .filter(fields -> fields.part() != Part.RECORD)
        .map(
            fields ->
                fields.part() == Part.INPUT
                    ? draft.source(stage.getIndex())
                    : draft.target(stage.getIndex()));
  }

  /** Whether a stage can take a row: the next layout as a copy, and the action as a key. */
  public boolean canMap(Row source, Stage target) {
    boolean hasRecord = layouts.stream().anyMatch(fields -> fields.part() == Part.RECORD);
    StageKind from = source.getStage().getKind();
    boolean inRecord =
        from == StageKind.ACTION || from == (hasRecord ? StageKind.RECORD : StageKind.INPUT);
    return !source.getReference().isEmpty()
        && switch (target.getKind()) {
          case RECORD -> from == StageKind.INPUT;
          case ACTION -> inRecord && draft.action().join().isEmpty() && keyOf(source).isEmpty();
          case OUTPUT -> inRecord;
          case INPUT, AGGREGATES, SET -> false;
        };
  }

  /** Adds a copy, or a key, after the others. */
  public JobDraft map(Row source, Stage target) {
    String reference = source.getReference();
    if (target.getKind() == StageKind.ACTION) {
      return draft.action().withKeys(plus(draft.action().keys(), SortKey.ascending(reference)));
    }
    DraftFields fields = requireFields(target);
    return target.getKind() == StageKind.OUTPUT
        ? fields.copy(List.of(reference), fields.list().size())
        : fields.add(
            List.of(FieldDefinition.of(RecordField.nameIn(reference), FieldValue.copy(reference))));
  }

  /**
   * Makes a field a copy of another, under its own name. No rule is dropped by the way, and leave
   * to write one value in the clear does not pass to another.
   */
  public JobDraft map(Row source, Row target) {
    DraftField field = requireField(target);
    if (field.masked()) {
      throw new UnwritableException(
          field.name()
              + " has a rule. Remove the rule first, or drop on the heading to add a field.");
    }
    FieldDefinition old = field.definition();
    FieldValue copy = FieldValue.copy(source.getReference());
    DataType type = old.type() != null && source.getType().isDeclarable() ? source.getType() : null;
    return old.value().equals(copy)
        ? draft
        : change(target, _ -> old.withValue(copy).withType(type).withClear(false));
  }

  /** Puts a field in the place of another of its layout. */
  public JobDraft move(Row row, Row to) {
    int index = requireField(row).index();
    int place = requireField(to).index();
    return requireFields(row.getStage()).move(List.of(index), place > index ? place + 1 : place);
  }

  public JobDraft change(Row row, UnaryOperator<FieldDefinition> change) {
    DraftField field = requireField(row);
    return requireFields(row.getStage()).change(field.index(), change.apply(field.definition()));
  }

  /** The sort key that a field of the record is. */
  public Optional<SortKey> keyOf(Row row) {
    return draft.action().keys().stream()
        .filter(key -> RecordField.nameIn(key.field()).equalsIgnoreCase(row.getName()))
        .findFirst();
  }

  public JobDraft withDirection(SortKey key, boolean descending) {
    var turned = new SortKey(key.field(), descending, key.ignoreCase());
    return draft
        .action()
        .withKeys(
            draft.action().keys().stream().map(each -> each.equals(key) ? turned : each).toList());
  }

  /**
   * Keeps only those of a stage's records that also meet a condition. A second include would keep
   * more.
   */
  public JobDraft narrow(Stage stage, String condition) {
    DraftSection section = sectionOf(stage).orElseThrow();
    List<RowFilter> filters =
        section.filters().stream()
            .map(
                filter ->
                    filter.include()
                        ? new RowFilter(
                            true, "(" + filter.condition() + ") AND (" + condition + ")")
                        : filter)
            .toList();
    boolean keepsTheRest = filters.isEmpty() || !filters.getLast().include();
    return section.withFilters(
        keepsTheRest ? plus(filters, new RowFilter(true, condition)) : filters);
  }

  /** The filter that a note shows, if it shows one of an input or an output. */
  public Optional<RowFilter> filterOf(Note note) {
    return indexOfFilter(note) < 0
        ? Optional.empty()
        : sectionOf(note.getStage()).map(section -> section.filters().get(indexOfFilter(note)));
  }

  /** Puts another filter, or none, in the place of a note's. */
  public JobDraft replaceFilter(Note note, @Nullable RowFilter filter) {
    DraftSection section = sectionOf(note.getStage()).orElseThrow();
    var filters = new ArrayList<>(section.filters());
    filters.remove(indexOfFilter(note));
    if (filter != null) {
      filters.add(indexOfFilter(note), filter);
    }
    return section.withFilters(filters);
  }

  /**
   * What it means to delete a part, if anything. A key or a filter goes, and so does a field of a
   * layout. Anything before that is unmapped: the fields of outputs that it feeds go.
   */
  public Optional<Supplier<JobDraft>> deletion(Element element) {
    return switch (element) {
      case Note note -> filterOf(note).map(_ -> () -> replaceFilter(note, null));
      case Link link -> deletion(link.getTarget());
      case Row row when row.getStage().getKind() == StageKind.ACTION && keyOf(row).isPresent() ->
          keyOf(row)
              .map(
                  key ->
                      () ->
                          draft
                              .action()
                              .withKeys(
                                  draft.action().keys().stream()
                                      .filter(each -> !each.equals(key))
                                      .toList()));
      case Row row ->
          Optional.of(removedWith(row))
              .filter(rows -> !rows.isEmpty())
              .map(rows -> () -> remove(rows));
      default -> Optional.empty();
    };
  }

  private static List<Row> removedWith(Row row) {
    List<Row> fed = FieldPaths.destinations(row);
    return switch (row.getStage().getKind()) {
      case OUTPUT -> List.of(row);
      case RECORD -> plus(fed, row);
      case INPUT, ACTION, AGGREGATES, SET -> fed;
    };
  }

  /** Later sections go first, as one that lists no fields shows those of the section before. */
  private JobDraft remove(List<Row> rows) {
    var byStage =
        new TreeMap<Stage, List<Integer>>(
            Comparator.comparing(Stage::getKind).thenComparingInt(Stage::getIndex).reversed());
    rows.forEach(
        row ->
            byStage
                .computeIfAbsent(row.getStage(), _ -> new ArrayList<>())
                .add(requireField(row).index()));
    JobDraft result = draft;
    for (Map.Entry<Stage, List<Integer>> entry : byStage.entrySet()) {
      result = requireFields(entry.getKey()).in(result).remove(entry.getValue());
    }
    return result;
  }

  private static int indexOfFilter(Note note) {
    return note.getStage().getNotes().stream()
        .filter(each -> each.getKind() != NoteKind.REMARK)
        .toList()
        .indexOf(note);
  }

  private DraftFields requireFields(Stage stage) {
    return fieldsOf(stage)
        .orElseThrow(
            () ->
                new UnwritableException("The job has no /OUTFILE. Add one to choose its fields."));
  }

  private DraftField requireField(Row row) {
    requireFields(row.getStage());
    return fieldOf(row)
        .orElseThrow(() -> new UnwritableException("The input has no fields. Add some first."));
  }

  private static <T> List<T> plus(List<T> list, T last) {
    return Stream.concat(list.stream(), Stream.of(last)).toList();
  }
}

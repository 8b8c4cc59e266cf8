package org.sluice.ui.diagram.mapping;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.RowFilter;
import org.sluice.design.mapping.MappingEdits;
import org.sluice.engine.plan.DataType;
import org.sluice.flow.mapping.FieldPaths;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.Medium;
import org.sluice.flow.model.mapping.Note;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.ui.diagram.PropertyList;

/** The properties of a mapping's parts. Each change edits the script. */
final class MappingProperties {
  private static final String TYPE_OF_VALUE = "(that of its value)";
  private static final List<String> TYPES =
      Stream.concat(
              Stream.of(TYPE_OF_VALUE),
              Stream.of(DataType.values()).filter(DataType::isDeclarable).map(DataType::name))
          .toList();
  private static final List<String> FILTER_KINDS = List.of("Keep the record", "Drop the record");

  private final MappingEditor editor;
  private final MappingEdits edits;
  private final PropertyList list;

  MappingProperties(MappingEditor editor, MappingEdits edits) {
    this.editor = editor;
    this.edits = edits;
    this.list = new PropertyList(editor.file());
  }

  PropertyList of(Mapping mapping) {
    return list.fact("Script", mapping.getName())
        .fact("Errors", String.valueOf(mapping.getErrors().size()));
  }

  PropertyList of(Element element) {
    switch (element) {
      case Row row -> add(row);
      case Link link -> add(link.getTarget());
      case Note note -> add(note);
      case Stage stage -> add(stage);
      default -> throw new IllegalArgumentException(element.getId());
    }
    return list;
  }

  private void add(Stage stage) {
    DraftSection section =
        edits.sectionOf(stage).filter(_ -> stage.getMedium() != Medium.GENERATOR).orElse(null);
    if (section == null) {
      list.fact("Name", stage.getTitle());
    } else {
      list.text(
          "Address", section::address, address -> editor.edit(_ -> section.withAddress(address)));
    }
    list.fact("Format", stage.getDetail()).fact("Fields", String.valueOf(stage.getRows().size()));
  }

  private void add(Note note) {
    RowFilter filter = edits.filterOf(note).orElse(null);
    if (filter == null) {
      list.fact("Note", note.getText());
      return;
    }
    list.text(
        "Condition",
        filter::condition,
        text -> editor.edit(_ -> edits.replaceFilter(note, new RowFilter(filter.include(), text))));
    list.choice(
        "If it holds",
        FILTER_KINDS,
        () -> FILTER_KINDS.get(filter.include() ? 0 : 1),
        kind ->
            editor.edit(
                _ ->
                    edits.replaceFilter(
                        note,
                        new RowFilter(kind.equals(FILTER_KINDS.getFirst()), filter.condition()))));
  }

  private void add(Row row) {
    edits
        .fieldOf(row)
        .ifPresentOrElse(
            field -> addDefinition(row, field.definition()),
            () -> list.fact("Name", row.getName()).fact("Function", row.getFunction()));
    if (row.getStage().getKind() == StageKind.ACTION) {
      edits
          .keyOf(row)
          .ifPresent(
              key ->
                  list.flag(
                      "Descending",
                      key::descending,
                      on -> editor.edit(_ -> edits.withDirection(key, on))));
    }
    list.fact("Comes from", namesOf(FieldPaths.origins(row), row));
    list.fact("Goes to", namesOf(FieldPaths.destinations(row), row));
    list.fact("Problem", row.getProblem());
  }

  private void addDefinition(Row row, FieldDefinition field) {
    list.text("Name", field::name, change(row, FieldDefinition::withName));
    if (field.value().kind() != FieldValue.Kind.STORED) {
      list.text(
          "Value",
          field.value()::text,
          change(row, (old, text) -> old.withValue(FieldValue.of(text))));
    }
    list.choice(
        "Type",
        TYPES,
        () -> field.type() == null ? TYPE_OF_VALUE : field.type().name(),
        change(
            row,
            (old, type) ->
                old.withType(type.equals(TYPE_OF_VALUE) ? null : DataType.valueOf(type))));
    list.text("Size", field::size, change(row, FieldDefinition::withSize));
    if (edits.fieldsOf(row.getStage()).orElseThrow().hasColumns()) {
      list.text("Column", field::column, change(row, FieldDefinition::withColumn));
    }
    if (row.getStage().getKind() == StageKind.OUTPUT) {
      list.flag("Keep clear", field::clear, change(row, FieldDefinition::withClear));
    } else {
      list.flag("Personal", field::personal, change(row, FieldDefinition::withPersonal));
    }
  }

  private <T> Consumer<T> change(Row row, BiFunction<FieldDefinition, T, FieldDefinition> change) {
    return value -> editor.edit(_ -> edits.change(row, old -> change.apply(old, value)));
  }

  private static String namesOf(List<Row> rows, Row own) {
    return rows.stream()
        .filter(row -> !row.equals(own))
        .map(row -> row.getName() + " in " + row.getStage().getTitle())
        .collect(Collectors.joining(", "));
  }
}

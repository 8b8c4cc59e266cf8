package org.sluice.flow.mapping;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.sluice.engine.plan.Span;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.LinkKind;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.MappingFactory;
import org.sluice.flow.model.mapping.Note;
import org.sluice.flow.model.mapping.NoteKind;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.structure.Section;

/** Adds parts to a mapping, each with an id of its own. */
final class Parts {
  private static final MappingFactory FACTORY = MappingFactory.eINSTANCE;

  private final Mapping mapping;
  private final Map<String, Integer> taken = new HashMap<>();
  private final Map<StageKind, Integer> counts = new EnumMap<>(StageKind.class);
  private final Map<List<Row>, Link> links = new HashMap<>();
  private final Map<String, NavigableMap<Integer, String>> errors = new HashMap<>();

  Parts(Mapping mapping, List<Diagnostic> found) {
    this.mapping = mapping;
    for (Diagnostic error : found) {
      errors
          .computeIfAbsent(error.at().file(), _ -> new TreeMap<>())
          .putIfAbsent(error.at().offset(), error.message());
    }
  }

  Mapping mapping() {
    return mapping;
  }

  Stage stage(StageKind kind, Section section) {
    Stage stage = stage(kind);
    if (section.hasHead()) {
      stage.setPlace(section.head().at());
    }
    return stage;
  }

  Stage stage(StageKind kind) {
    Stage stage = FACTORY.createStage();
    stage.setKind(kind);
    int number = counts.merge(kind, 1, Integer::sum);
    stage.setIndex(number - 1);
    identify(stage, kind.getName().toLowerCase(Locale.ROOT) + " " + number);
    mapping.getStages().add(stage);
    return stage;
  }

  Row row(Stage stage, String name) {
    Row row = FACTORY.createRow();
    row.setName(name);
    identify(row, stage.getId() + "/" + name);
    stage.getRows().add(row);
    return row;
  }

  Note note(Stage stage, NoteKind kind, String text) {
    Note note = FACTORY.createNote();
    note.setKind(kind);
    note.setText(text);
    identify(note, stage.getId() + "/(note)");
    stage.getNotes().add(note);
    return note;
  }

  void remark(Stage stage, String text) {
    note(stage, NoteKind.REMARK, text);
  }

  /** Two rows have one link at most. One that carries the value wins over one that chooses it. */
  void link(Row source, Row target, LinkKind kind) {
    Link link = links.get(List.of(source, target));
    if (link == null) {
      link = FACTORY.createLink();
      link.setSource(source);
      link.setTarget(target);
      link.setKind(kind);
      identify(link, source.getId() + " > " + target.getId());
      links.put(List.of(source, target), link);
      mapping.getLinks().add(link);
    } else if (kind != LinkKind.CHOOSE) {
      link.setKind(kind);
    }
  }

  /** The first error in a stretch of a script. */
  Optional<String> errorIn(Span span) {
    return Optional.ofNullable(errors.get(span.file()))
        .flatMap(
            found ->
                found
                    .subMap(span.offset(), true, span.offset() + span.length(), true)
                    .values()
                    .stream()
                    .findFirst());
  }

  private void identify(Element element, String wish) {
    int count = taken.merge(wish, 1, Integer::sum);
    element.setId(count == 1 ? wish : wish + " #" + count);
  }
}

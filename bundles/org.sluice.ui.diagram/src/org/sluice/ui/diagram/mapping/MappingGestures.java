package org.sluice.ui.diagram.mapping;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.flow.mapping.FieldPaths;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.flow.scene.Figure;
import org.sluice.ui.diagram.canvas.Gestures;

/** What the mouse and the keys do to a mapping. */
final class MappingGestures implements Gestures {
  private final MappingEditor editor;

  MappingGestures(MappingEditor editor) {
    this.editor = editor;
  }

  @Override
  public void selected(String id) {
    editor.showSelection();
  }

  @Override
  public Set<String> pathThrough(String id) {
    return editor.find(id).filter(part -> part instanceof Row || part instanceof Link).stream()
        .flatMap(part -> FieldPaths.through(part).stream())
        .map(Element::getId)
        .collect(Collectors.toSet());
  }

  @Override
  public void open(Figure figure) {
    editor.find(figure.id()).ifPresent(editor::showInScript);
  }

  @Override
  public Drag dragOf(Figure figure) {
    return startsLinks(figure) || row(figure).filter(MappingGestures::isMovable).isPresent()
        ? Drag.LINK
        : Drag.SCROLL;
  }

  @Override
  public boolean startsLinks(Figure figure) {
    return row(figure).filter(row -> !editor.targetsOf(row).isEmpty()).isPresent();
  }

  @Override
  public boolean canLink(Figure from, Figure to) {
    Row source = row(from).orElse(null);
    Stage stage = editor.find(to.id()).flatMap(MappingEditor::stageOf).orElse(null);
    if (source == null || stage == null || from.equals(to)) {
      return false;
    }
    boolean reorders = stage.equals(source.getStage()) && isMovable(source);
    return reorders ? row(to).isPresent() : editor.targetsOf(source).contains(stage);
  }

  /** A field that is dropped on another takes its place or feeds it. On a heading, it is added. */
  @Override
  public void link(Figure from, Figure to) {
    Row source = row(from).orElseThrow();
    Stage stage = editor.find(to.id()).flatMap(MappingEditor::stageOf).orElseThrow();
    Row target = row(to).filter(MappingGestures::isMovable).orElse(null);
    editor.edit(
        edits ->
            target == null
                ? edits.map(source, stage)
                : stage.equals(source.getStage())
                    ? edits.move(source, target)
                    : edits.map(source, target));
  }

  /** Whether the row is a field of a layout that the script chooses. */
  static boolean isMovable(Row row) {
    return row.getStage().getKind() == StageKind.OUTPUT
        || row.getStage().getKind() == StageKind.RECORD;
  }

  private Optional<Row> row(Figure figure) {
    return editor.find(figure.id()).filter(Row.class::isInstance).map(Row.class::cast);
  }
}

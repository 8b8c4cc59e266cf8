package org.sluice.ui.diagram.flow;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.sluice.flow.diagram.FlowDiagram;
import org.sluice.flow.diagram.FlowEdits;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Point;
import org.sluice.ui.diagram.Actions;
import org.sluice.ui.diagram.canvas.Gestures;
import org.sluice.ui.diagram.mapping.MappingEditor;
import org.sluice.ui.files.Editors;

/** What the mouse and the keys do to a flow. */
final class FlowGestures implements Gestures {
  private final FlowEditor editor;
  private Tool tool = Tool.MOVE;

  /** What it does to drag a block. */
  enum Tool {
    MOVE("Move: drag a block"),
    ARROW("Arrow: drag from a block to the step that runs after it"),
    FAILURE("On Failure: drag from a block to the step that runs if it fails");

    private final String tip;

    Tool(String tip) {
      this.tip = tip;
    }
  }

  FlowGestures(FlowEditor editor) {
    this.editor = editor;
  }

  void addTools(ToolBar bar) {
    for (Tool each : Tool.values()) {
      // The button that goes up reports before the one that goes down.
      ToolItem item =
          Actions.iconTool(
              bar, SWT.RADIO, each.name().toLowerCase(Locale.ROOT), each.tip, () -> tool = each);

      item.setSelection(each == tool);
    }
  }

  @Override
  public void selected(String id) {
    editor.showSelection();
  }

  @Override
  public Set<String> pathThrough(String id) {
    return Set.of();
  }

  @Override
  public void open(Figure figure) {
    EObject part = editor.find(figure.id(), EObject.class).orElse(null);
    switch (part) {
      case JobStep job -> MappingEditor.open(FlowPaths.resolve(editor.path(), job.getScript()));
      case SqlStep sql -> Editors.open(FlowPaths.resolve(editor.path(), sql.getFile()));
      case null, default -> editor.showProperties();
    }
  }

  @Override
  public Drag dragOf(Figure figure) {
    return !startsLinks(figure) ? Drag.SCROLL : tool == Tool.MOVE ? Drag.MOVE : Drag.LINK;
  }

  @Override
  public boolean startsLinks(Figure figure) {
    return figure.role() == Figure.Role.BLOCK;
  }

  @Override
  public boolean canLink(Figure from, Figure to) {
    return block(from)
        .flatMap(
            source ->
                block(to)
                    .filter(target -> FlowEdits.canConnect(source, target, tool == Tool.FAILURE)))
        .isPresent();
  }

  @Override
  public void link(Figure from, Figure to) {
    editor.edit(
        edits ->
            edits.connect(
                block(from).orElseThrow(), (Step) block(to).orElseThrow(), tool == Tool.FAILURE));
  }

  @Override
  public void move(Figure figure, Point corner) {
    block(figure)
        .ifPresent(
            block ->
                editor.edit(
                    edits -> edits.move(block, inside((Flowlet) block.eContainer(), corner))));
  }

  /** A point of the scene as a position in a flowlet. */
  Point inside(Flowlet flowlet, Point point) {
    Point corner =
        editor
            .canvas()
            .scene()
            .find(flowlet.getId())
            .map(figure -> figure.box().corner())
            .orElse(point);
    return point.moved(-corner.x() - FlowDiagram.INSIDE.x(), -corner.y() - FlowDiagram.INSIDE.y());
  }

  private Optional<Block> block(Figure figure) {
    return editor.find(figure.id(), Block.class);
  }
}

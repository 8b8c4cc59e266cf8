package org.sluice.ui.diagram.flow;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IMenuManager;
import org.sluice.flow.diagram.FlowEdits;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.JobStep;
import org.sluice.flow.model.flow.Step;
import org.sluice.ui.diagram.Actions;
import org.sluice.ui.diagram.mapping.MappingEditor;
import org.sluice.ui.files.Editors;

/**
 * The entries of the context menu for a part of a flow, with which the keyboard does all a mouse
 * can.
 */
final class FlowMenu {
  private final FlowEditor editor;
  private final FlowEdits edits;
  private final IMenuManager menu;

  FlowMenu(FlowEditor editor, FlowEdits edits, IMenuManager menu) {
    this.editor = editor;
    this.edits = edits;
    this.menu = menu;
  }

  void fill(EObject part) {
    if (part instanceof JobStep job) {
      Path script = FlowPaths.resolve(editor.path(), job.getScript());
      menu.add(Actions.of("Open &Mapping Diagram", () -> MappingEditor.open(script)));
      menu.add(Actions.of("Open &Script", () -> Editors.open(script)));
    }
    if (part instanceof Block block) {
      addArrows(block, (Flowlet) block.eContainer());
    } else if (part instanceof Flowlet flowlet && edits.batch().getFlowlets().size() > 1) {
      menu.add(Actions.of("Run &Earlier", () -> edits.move(flowlet, -1)));
      menu.add(Actions.of("Run La&ter", () -> edits.move(flowlet, 1)));
    }
    menu.add(Actions.of("&Lay Out", edits::layOut));
  }

  private void addArrows(Block block, Flowlet flowlet) {
    for (boolean onFailure : List.of(false, true)) {
      List<Step> steps =
          flowlet.getSteps().stream()
              .filter(step -> FlowEdits.canConnect(block, step, onFailure))
              .toList();
      menu.add(
          Actions.choice(
              onFailure ? "On &Failure Run" : "&Connect To",
              steps,
              Flows::label,
              step -> edits.connect(block, step, onFailure)));
    }
    List<Arrow> arrows =
        flowlet.getArrows().stream().filter(arrow -> arrow.getFrom().equals(block)).toList();
    menu.add(
        Actions.choice(
            "D&isconnect From", arrows, arrow -> Flows.label(arrow.getTo()), edits::delete));
  }
}

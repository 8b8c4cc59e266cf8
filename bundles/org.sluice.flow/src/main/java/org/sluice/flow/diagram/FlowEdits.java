package org.sluice.flow.diagram;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.command.BasicCommandStack;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.command.ChangeCommand;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.model.flow.Arrow;
import org.sluice.flow.model.flow.Batch;
import org.sluice.flow.model.flow.Block;
import org.sluice.flow.model.flow.FlowPackage;
import org.sluice.flow.model.flow.Flowlet;
import org.sluice.flow.model.flow.Placed;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.scene.Point;

/**
 * The edits of a flow's diagram. Each is one command on a stack, unless it would change nothing.
 */
public final class FlowEdits {
  private final Batch batch;
  private final BasicCommandStack stack = new BasicCommandStack();

  public FlowEdits(Batch batch) {
    this.batch = batch;
  }

  public Batch batch() {
    return batch;
  }

  public BasicCommandStack stack() {
    return stack;
  }

  /** The flowlet, block or arrow that a figure's id stands for. */
  public Optional<EObject> find(String id) {
    return Flows.all(batch, EObject.class).stream()
        .filter(part -> id.equals(idOf(part)))
        .findFirst();
  }

  /** The id of a part's figure; empty if it has none. */
  public static String idOf(EObject part) {
    return part instanceof Placed placed
        ? placed.getId()
        : part instanceof Arrow arrow ? FlowDiagram.idOf(arrow) : "";
  }

  /**
   * Adds steps that run after those that are there.
   *
   * @param at where in the flowlet the first one goes; null leaves that to the layout
   */
  public void add(Flowlet flowlet, List<? extends Step> steps, @Nullable Point at) {
    edit(
        "Add",
        () ->
            steps.forEach(
                step -> {
                  Flows.append(flowlet, step);
                  if (at != null) {
                    pin(step, at);
                  }
                }));
  }

  public Flowlet addFlowlet() {
    Flowlet flowlet = Flows.flowlet(batch, "Flowlet " + (batch.getFlowlets().size() + 1));
    edit("Add Flowlet", () -> batch.getFlowlets().add(flowlet));
    return flowlet;
  }

  /** Gives a block a position in its flowlet. */
  public void move(Block block, Point to) {
    edit("Move", () -> pin(block, to));
  }

  /** Makes a flowlet run so many places later, or earlier if that is negative. */
  public void move(Flowlet flowlet, int places) {
    int index = batch.getFlowlets().indexOf(flowlet) + places;
    if (index >= 0 && index < batch.getFlowlets().size()) {
      edit("Move Flowlet", () -> batch.getFlowlets().move(index, flowlet));
    }
  }

  /** An arrow leads to another step of the same flowlet, and is not there already. */
  public static boolean canConnect(Block from, Block to, boolean onFailure) {
    return to instanceof Step
        && !from.equals(to)
        && from.eContainer().equals(to.eContainer())
        && arrowsOf(from).stream()
            .noneMatch(
                arrow ->
                    arrow.getFrom().equals(from)
                        && arrow.getTo().equals(to)
                        && arrow.isOnFailure() == onFailure);
  }

  /**
   * Adds an arrow that {@link #canConnect} allows. A block has one step on failure, and that step
   * no longer runs in its turn.
   */
  public void connect(Block from, Step to, boolean onFailure) {
    edit(
        "Connect",
        () -> {
          if (onFailure) {
            arrowsOf(from).removeIf(arrow -> arrow.isOnFailure() && arrow.getFrom().equals(from));
            bypass(to);
          }
          arrowsOf(from).add(Flows.arrow(from, to, onFailure));
        });
  }

  /** Whether a part can go. A flow keeps a flowlet, and a flowlet its Start. */
  public boolean canDelete(EObject part) {
    return part instanceof Step
        || part instanceof Arrow
        || (part instanceof Flowlet && batch.getFlowlets().size() > 1);
  }

  /** What came before a step then leads to what came after it. */
  public void delete(EObject part) {
    edit(
        "Delete",
        () -> {
          if (part instanceof Step step) {
            bypass(step);
            arrowsOf(step)
                .removeIf(arrow -> arrow.getFrom().equals(step) || arrow.getTo().equals(step));
          }
          EcoreUtil.remove(part);
        });
  }

  public void set(EObject part, EAttribute attribute, Object value) {
    if (!value.equals(part.eGet(attribute))) {
      edit(
          attribute.equals(FlowPackage.Literals.NAMED__NAME) ? "Rename" : "Change",
          () -> part.eSet(attribute, value));
    }
  }

  /** Hands every block back to the layout. */
  public void layOut() {
    List<Block> pinned =
        Flows.all(batch, Block.class).stream()
            .filter(block -> block.isSetX() || block.isSetY())
            .toList();
    if (!pinned.isEmpty()) {
      edit(
          "Lay Out",
          () ->
              pinned.forEach(
                  block -> {
                    block.unsetX();
                    block.unsetY();
                  }));
    }
  }

  /** Takes a step out of the order of running, and closes the gap. */
  private static void bypass(Step step) {
    List<Arrow> arrows = arrowsOf(step);
    List<Arrow> in =
        arrows.stream()
            .filter(arrow -> !arrow.isOnFailure() && arrow.getTo().equals(step))
            .toList();
    List<Arrow> out =
        arrows.stream()
            .filter(arrow -> !arrow.isOnFailure() && arrow.getFrom().equals(step))
            .toList();
    for (Arrow before : in) {
      out.stream()
          .filter(after -> canConnect(before.getFrom(), after.getTo(), false))
          .forEach(after -> arrows.add(Flows.arrow(before.getFrom(), after.getTo(), false)));
    }
    arrows.removeIf(
        arrow ->
            !arrow.isOnFailure() && (arrow.getFrom().equals(step) || arrow.getTo().equals(step)));
  }

  private static List<Arrow> arrowsOf(Block block) {
    return ((Flowlet) block.eContainer()).getArrows();
  }

  private static void pin(Block block, Point at) {
    block.setX((int) Math.max(0, Math.round(at.x())));
    block.setY((int) Math.max(0, Math.round(at.y())));
  }

  private void edit(String name, Runnable change) {
    var command =
        new ChangeCommand(batch) {
          @Override
          protected void doExecute() {
            change.run();
          }
        };
    command.setLabel(name);
    stack.execute(command);
  }
}

package org.sluice.ui.wizards.layout;

import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DragSourceEvent;
import org.eclipse.swt.dnd.DragSourceListener;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.dnd.DropTargetAdapter;
import org.eclipse.swt.dnd.DropTargetEvent;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** Lets the selected rows of a source's table, or of a target's own, be dropped on the target's. */
final class FieldDrag extends DropTargetAdapter {
  private static final int OPERATIONS = DND.DROP_MOVE | DND.DROP_COPY;

  private final Table target;
  private @Nullable IntConsumer dropped;

  private FieldDrag(Table target) {
    this.target = target;
  }

  /** Each listener gets the index of the target's row before which its rows were dropped. */
  static void connect(Table source, Table target, IntConsumer added, IntConsumer moved) {
    var drag = new FieldDrag(target);
    drag.allowFrom(source, added);
    drag.allowFrom(target, moved);
    var drop = new DropTarget(target, OPERATIONS);
    drop.setTransfer(TextTransfer.getInstance());
    drop.addDropListener(drag);
  }

  @Override
  public void dragOver(DropTargetEvent event) {
    event.detail = dropped == null ? DND.DROP_NONE : DND.DROP_MOVE;
    event.feedback =
        DND.FEEDBACK_SCROLL
            | (isBelow(event) ? DND.FEEDBACK_INSERT_AFTER : DND.FEEDBACK_INSERT_BEFORE);
  }

  @Override
  public void drop(DropTargetEvent event) {
    if (dropped != null) {
      dropped.accept(
          event.item instanceof TableItem row
              ? target.indexOf(row) + (isBelow(event) ? 1 : 0)
              : target.getItemCount());
    }
  }

  private boolean isBelow(DropTargetEvent event) {
    if (!(event.item instanceof TableItem row)) {
      return true;
    }
    Rectangle bounds = row.getBounds();
    return target.toControl(event.x, event.y).y > bounds.y + bounds.height / 2;
  }

  private void allowFrom(Table table, IntConsumer listener) {
    var source = new DragSource(table, OPERATIONS);
    source.setTransfer(TextTransfer.getInstance());
    source.addDragListener(
        new DragSourceListener() {
          @Override
          public void dragStart(DragSourceEvent event) {
            event.doit = table.getSelectionCount() > 0;
            dropped = event.doit ? listener : null;
          }

          @Override
          public void dragSetData(DragSourceEvent event) {
            event.data =
                Stream.of(table.getSelection())
                    .map(TableItem::getText)
                    .collect(Collectors.joining(", "));
          }

          @Override
          public void dragFinished(DragSourceEvent event) {
            dropped = null;
          }
        });
  }
}

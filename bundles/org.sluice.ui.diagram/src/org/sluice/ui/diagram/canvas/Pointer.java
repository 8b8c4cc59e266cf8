package org.sluice.ui.diagram.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Trace;

/** The mouse on a diagram: it selects, opens, drags and zooms. */
final class Pointer {
  private static final double HANDLE = 5;
  private static final double LEAST_DRAG = 4;

  private final DiagramCanvas canvas;
  private final Viewport viewport;
  private final Gestures gestures;
  private @Nullable Grip grip;

  /**
   * A pressed button.
   *
   * @param now null until the mouse has moved far enough for a drag
   */
  private record Grip(
      Gestures.Drag drag, @Nullable Figure figure, Point start, @Nullable Point now) {}

  Pointer(DiagramCanvas canvas, Viewport viewport, Gestures gestures) {
    this.canvas = canvas;
    this.viewport = viewport;
    this.gestures = gestures;
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, this::release);
    canvas.addListener(SWT.MouseDoubleClick, this::open);
    canvas.addListener(SWT.MouseVerticalWheel, this::turn);
  }

  /** Gives up a drag, and says whether there was one. */
  boolean cancel() {
    boolean dragging = grip != null;
    grip = null;
    canvas.redraw();
    return dragging;
  }

  /** The handle of the selected figure, and what a drag would do if it ended now. */
  List<Shape> feedback() {
    var shapes = new ArrayList<Shape>();
    handle().ifPresent(box -> shapes.add(new Shape.Panel(box, HANDLE, Ink.SELECTION, Ink.PAPER)));
    if (grip instanceof Grip(Gestures.Drag drag, Figure figure, Point start, Point now)
        && figure != null
        && now != null) {
      if (drag == Gestures.Drag.MOVE) {
        shapes.add(
            DiagramCanvas.outline(
                figure.box().moved(now.x() - start.x(), now.y() - start.y()), true));
      } else {
        shapes.add(
            new Shape.Stroke(
                Trace.swinging(List.of(figure.box().east(), now)), Ink.SELECTION, 2, true));
        targetAt(figure, now)
            .ifPresent(target -> shapes.add(DiagramCanvas.outline(target.box(), false)));
      }
    }
    return shapes;
  }

  private Optional<Box> handle() {
    return canvas
        .selection()
        .filter(gestures::startsLinks)
        .map(figure -> Box.around(List.of(figure.box().east())).grown(HANDLE));
  }

  private void press(Event event) {
    canvas.setFocus();
    showTip("");
    Point at = viewport.toScene(event.x, event.y);
    boolean onHandle = handle().filter(box -> box.grown(HANDLE).holds(at)).isPresent();
    Figure figure = (onHandle ? canvas.selection() : canvas.scene().at(at)).orElse(null);
    canvas.select(figure == null ? "" : figure.id());
    if (event.button == 1) {
      grip =
          new Grip(
              onHandle
                  ? Gestures.Drag.LINK
                  : figure == null ? Gestures.Drag.SCROLL : gestures.dragOf(figure),
              figure,
              at,
              null);
    }
  }

  private void move(Event event) {
    Point at = viewport.toScene(event.x, event.y);
    Grip held = grip;
    if (held == null) {
      showTip(canvas.scene().at(at).map(Figure::description).orElse(""));
    } else if (held.drag() == Gestures.Drag.SCROLL) {
      viewport.scrollTo(
          viewport.toScene(0, 0).moved(held.start().x() - at.x(), held.start().y() - at.y()));
    } else if (held.now() != null || at.distanceTo(held.start()) >= LEAST_DRAG) {
      grip = new Grip(held.drag(), held.figure(), held.start(), at);
      viewport.reveal(Box.around(List.of(at)).grown(HANDLE));
    }
  }

  private void showTip(String text) {
    String tip = LegacyActionTools.escapeMnemonics(text);
    if (!tip.equals(canvas.getToolTipText())) {
      canvas.setToolTipText(tip);
    }
  }

  private void release(Event event) {
    Grip held = grip;
    cancel();
    if (held instanceof Grip(Gestures.Drag drag, Figure figure, Point start, Point now)
        && figure != null
        && now != null) {
      if (drag == Gestures.Drag.MOVE) {
        gestures.move(
            figure, figure.box().corner().moved(now.x() - start.x(), now.y() - start.y()));
      } else {
        targetAt(figure, now).ifPresent(target -> gestures.link(figure, target));
      }
    }
  }

  private Optional<Figure> targetAt(Figure from, Point at) {
    return canvas.scene().at(at).filter(target -> gestures.canLink(from, target));
  }

  private void open(Event event) {
    cancel();
    if (event.button == 1) {
      canvas.scene().at(viewport.toScene(event.x, event.y)).ifPresent(gestures::open);
    }
  }

  private void turn(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0 && event.count != 0) {
      event.doit = false;
      viewport.zoomTo(
          viewport.zoom() * Math.pow(DiagramCanvas.ZOOM_STEP, Math.signum(event.count)),
          event.x,
          event.y);
    }
  }
}

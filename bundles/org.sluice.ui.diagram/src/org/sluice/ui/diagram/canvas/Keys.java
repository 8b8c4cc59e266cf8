package org.sluice.ui.diagram.canvas;

import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Point;

/** The keyboard on a diagram: it selects, opens, moves, scrolls and zooms. */
final class Keys {
  private static final int NUDGE = 16;
  private static final Map<Integer, Point> WAYS =
      Map.of(
          SWT.ARROW_LEFT, new Point(-1, 0),
          SWT.ARROW_RIGHT, new Point(1, 0),
          SWT.ARROW_UP, new Point(0, -1),
          SWT.ARROW_DOWN, new Point(0, 1));

  private final DiagramCanvas canvas;
  private final Viewport viewport;
  private final Pointer pointer;
  private final Gestures gestures;

  Keys(DiagramCanvas canvas, Viewport viewport, Pointer pointer, Gestures gestures) {
    this.canvas = canvas;
    this.viewport = viewport;
    this.pointer = pointer;
    this.gestures = gestures;
  }

  void attach() {
    canvas.addListener(SWT.KeyDown, this::press);
    canvas.addListener(
        SWT.Traverse,
        event ->
            event.doit =
                event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS);
  }

  private void press(Event event) {
    Point way = WAYS.get(event.keyCode);
    if (way != null) {
      event.doit = false;
      go(way, (event.stateMask & SWT.SHIFT) != 0);
    } else if ((event.stateMask & SWT.MOD1) != 0) {
      zoom(event.keyCode);
    } else {
      act(event.keyCode);
    }
  }

  private void go(Point way, boolean moving) {
    if (moving) {
      canvas
          .selection()
          .filter(figure -> gestures.dragOf(figure) == Gestures.Drag.MOVE)
          .ifPresent(
              figure ->
                  gestures.move(
                      figure, figure.box().corner().moved(way.x() * NUDGE, way.y() * NUDGE)));
    } else {
      canvas
          .scene()
          .next(canvas.selection().orElse(null), way)
          .ifPresent(next -> canvas.reveal(next.id()));
    }
  }

  private void zoom(int key) {
    switch (key) {
      case '=', '+', SWT.KEYPAD_ADD -> canvas.zoomIn();
      case '-', SWT.KEYPAD_SUBTRACT -> canvas.zoomOut();
      case '0', SWT.KEYPAD_0 -> viewport.zoomTo(1, 0, 0);
      default -> {}
    }
  }

  private void act(int key) {
    Box seen = viewport.visible();
    switch (key) {
      case SWT.CR, SWT.KEYPAD_CR -> canvas.selection().ifPresent(gestures::open);
      case SWT.ESC -> {
        if (!pointer.cancel()) {
          canvas.select("");
        }
      }
      case SWT.PAGE_UP -> viewport.scrollTo(seen.corner().moved(0, -seen.height()));
      case SWT.PAGE_DOWN -> viewport.scrollTo(seen.corner().moved(0, seen.height()));
      case SWT.HOME -> viewport.scrollTo(new Point(0, 0));
      case SWT.END -> viewport.scrollTo(new Point(0, canvas.scene().height()));
      default -> {}
    }
  }
}

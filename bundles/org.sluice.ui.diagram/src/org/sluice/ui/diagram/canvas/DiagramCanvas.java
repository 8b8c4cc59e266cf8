package org.sluice.ui.diagram.canvas;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.ACC;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Theme;
import org.sluice.flow.scene.Trace;

/** Shows a scene, with one figure selected at most. It paints only what is in view. */
public final class DiagramCanvas extends Canvas {
  static final double ZOOM_STEP = 1.2;

  /** A wide diagram opens shrunk to the canvas, but no further than can be read. */
  private static final double LEAST_FIRST_ZOOM = 0.7;

  private static final int SOLID = 255;
  private static final int DIMMED_ARROW = 50;
  private static final int DIMMED_ROW = 140;
  private static final int TINT = 34;

  private final Gestures gestures;
  private final Viewport viewport = new Viewport(this);
  private final Pointer pointer;
  private Scene scene = Scene.EMPTY;
  private String selected = "";
  private Set<String> path = Set.of();

  public DiagramCanvas(Composite parent, Gestures gestures) {
    super(parent, SWT.H_SCROLL | SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    this.gestures = gestures;
    this.pointer = new Pointer(this, viewport, gestures);
    new Keys(this, viewport, pointer, gestures).attach();
    addPaintListener(event -> PaintLog.time(scene, () -> paint(event.gc)));
    getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result = selection().map(Figure::description).orElse(scene.title())));
  }

  public Scene scene() {
    return scene;
  }

  /** Keeps the selection, if the new scene has its figure. */
  public void show(Scene next) {
    boolean first = scene.figures().isEmpty();
    scene = next;
    viewport.show(next);
    if (first && getSize().x > 0) {
      viewport.zoomTo(Math.clamp(viewport.zoomForWidth(), LEAST_FIRST_ZOOM, 1), 0, 0);
    }
    select(selection().isPresent() ? selected : "");
  }

  public Optional<Figure> selection() {
    return scene.find(selected);
  }

  /** Selects a figure by its id, or with an empty one, nothing. */
  public void select(String id) {
    selected = id;
    path = gestures.pathThrough(id);
    redraw();
    getAccessible().sendEvent(ACC.EVENT_NAME_CHANGED, null);
    gestures.selected(id);
  }

  /** Selects a figure, and scrolls to it. */
  public void reveal(String id) {
    select(id);
    selection().ifPresent(this::scrollTo);
  }

  /** Brings a figure into view, and returns where on the canvas it then is. */
  public Rectangle scrollTo(Figure figure) {
    viewport.reveal(figure.box().grown(Scene.MARGIN));
    return viewport.toCanvas(figure.box());
  }

  /** The ids of the figures that are highlighted with the selection. */
  public Set<String> path() {
    return path;
  }

  /** The point of the scene at a pixel of the canvas. */
  public Point toScene(int x, int y) {
    return viewport.toScene(x, y);
  }

  public void zoomIn() {
    viewport.zoomTo(viewport.zoom() * ZOOM_STEP, 0, 0);
  }

  public void zoomOut() {
    viewport.zoomTo(viewport.zoom() / ZOOM_STEP, 0, 0);
  }

  public void zoomToFit() {
    viewport.zoomTo(Math.min(1, viewport.zoomForAll()), 0, 0);
  }

  static Shape outline(Box box, boolean dashed) {
    Point corner = box.corner();
    Point far = corner.moved(box.width(), box.height());
    Trace round =
        Trace.rounded(
            List.of(
                box.west(),
                corner,
                corner.moved(box.width(), 0),
                far,
                corner.moved(0, box.height()),
                box.west()),
            5);
    return new Shape.Stroke(round, Ink.SELECTION, 2, dashed);
  }

  private void paint(GC gc) {
    Box seen = viewport.visible();
    var painter = new Painter(gc, theme(), seen.corner(), viewport.zoom());
    painter.paint(new Shape.Panel(seen.grown(2), 0, Ink.PAPER, null));
    for (Figure figure : scene.figures()) {
      if (figure.extent().overlaps(seen)) {
        paint(figure, painter);
      }
    }
    painter.setOpacity(SOLID);
    selection()
        .filter(figure -> figure.role() != Figure.Role.ARROW)
        .ifPresent(
            figure ->
                painter.paint(
                    outline(figure.box().grown(figure.role() == Figure.Role.ROW ? 0 : 4), false)));
    pointer.feedback().forEach(painter::paint);
  }

  private void paint(Figure figure, Painter painter) {
    boolean lit =
        path.contains(figure.id()) || (!selected.isEmpty() && figure.id().equals(selected));
    if (lit && figure.role() == Figure.Role.ROW) {
      painter.setOpacity(TINT);
      painter.paint(new Shape.Panel(figure.box(), 0, Ink.SELECTION, null));
    } else if (lit && figure.role() == Figure.Role.ARROW) {
      painter.setOpacity(figure.id().equals(selected) ? 3 * TINT : TINT);
      figure
          .strokes()
          .forEach(line -> painter.paint(new Shape.Stroke(line.trace(), Ink.SELECTION, 7, false)));
    }
    painter.setOpacity(
        lit || path.isEmpty()
            ? SOLID
            : switch (figure.role()) {
              case ARROW -> DIMMED_ARROW;
              case ROW -> DIMMED_ROW;
              case DECORATION, GROUP, BLOCK -> SOLID;
            });
    painter.paint(figure);
  }

  private Theme theme() {
    return getParent().getBackground().getRGB().getHSB()[2] < 0.5 ? Theme.DARK : Theme.LIGHT;
  }
}

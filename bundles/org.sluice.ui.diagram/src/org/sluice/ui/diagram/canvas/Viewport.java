package org.sluice.ui.diagram.canvas;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.ScrollBar;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;

/** Which part of a scene a canvas shows, and how large. The scroll bars hold the place. */
final class Viewport {
  private static final double LEAST_ZOOM = 0.2;
  private static final double MOST_ZOOM = 4;
  private static final int SCROLL_STEP = 22;

  private final Canvas canvas;
  private Box whole = new Box(0, 0, 0, 0);
  private double zoom = 1;

  Viewport(Canvas canvas) {
    this.canvas = canvas;
    canvas.addListener(SWT.Resize, _ -> fitBars());
    for (ScrollBar bar : List.of(canvas.getHorizontalBar(), canvas.getVerticalBar())) {
      bar.addListener(SWT.Selection, _ -> canvas.redraw());
    }
  }

  void show(Scene scene) {
    whole = new Box(0, 0, scene.width(), scene.height());
    fitBars();
  }

  double zoom() {
    return zoom;
  }

  /** Keeps in its place what is at a pixel of the canvas. */
  void zoomTo(double wish, int x, int y) {
    Point fixed = toScene(x, y);
    zoom = Math.clamp(wish, LEAST_ZOOM, MOST_ZOOM);
    fitBars();
    scrollTo(fixed.moved(-x / zoom, -y / zoom));
  }

  /** The zoom at which the scene is just as wide as the canvas. */
  double zoomForWidth() {
    return (canvas.getSize().x - canvas.getVerticalBar().getSize().x) / whole.width();
  }

  double zoomForAll() {
    return Math.min(zoomForWidth(), canvas.getClientArea().height / whole.height());
  }

  Box visible() {
    Point corner = toScene(0, 0);
    Rectangle area = canvas.getClientArea();
    return new Box(corner.x(), corner.y(), area.width / zoom, area.height / zoom);
  }

  Point toScene(int x, int y) {
    return new Point(
        (x + canvas.getHorizontalBar().getSelection()) / zoom,
        (y + canvas.getVerticalBar().getSelection()) / zoom);
  }

  Rectangle toCanvas(Box box) {
    Point corner = toScene(0, 0);
    return new Rectangle(
        pixels(box.x() - corner.x()),
        pixels(box.y() - corner.y()),
        pixels(box.width()),
        pixels(box.height()));
  }

  void scrollTo(Point corner) {
    canvas.getHorizontalBar().setSelection(pixels(corner.x()));
    canvas.getVerticalBar().setSelection(pixels(corner.y()));
    canvas.redraw();
  }

  /** Scrolls no further than it must. Of a box that is too large, it shows the top left. */
  void reveal(Box box) {
    Box seen = visible();
    scrollTo(
        new Point(
            Math.min(box.x(), Math.max(seen.x(), box.right() - seen.width())),
            Math.min(box.y(), Math.max(seen.y(), box.bottom() - seen.height()))));
  }

  private void fitBars() {
    Rectangle area = canvas.getClientArea();
    fit(canvas.getHorizontalBar(), whole.width(), area.width);
    fit(canvas.getVerticalBar(), whole.height(), area.height);
    canvas.redraw();
  }

  private void fit(ScrollBar bar, double length, int room) {
    int thumb = Math.max(1, room);
    int most = Math.max(thumb, pixels(length));
    bar.setValues(Math.min(bar.getSelection(), most - thumb), 0, most, thumb, SCROLL_STEP, thumb);
  }

  private int pixels(double length) {
    return (int) Math.round(length * zoom);
  }
}

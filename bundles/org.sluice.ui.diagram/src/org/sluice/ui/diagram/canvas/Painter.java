package org.sluice.ui.diagram.canvas;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Transform;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Theme;
import org.sluice.flow.scene.Trace;

/** Paints the shapes of a scene with SWT, on a canvas or an image. */
final class Painter {
  /** Fonts are sized in points, and a point is a pixel only on macOS. */
  private static final double POINTS_PER_PIXEL = Platform.OS.isMac() ? 1 : 0.75;

  private static final Map<Face, Font> FONTS = new EnumMap<>(Face.class);

  private final GC gc;
  private final Theme theme;

  /** Paints at a zoom, with this point of the scene at the top left. */
  Painter(GC gc, Theme theme, Point corner, double zoom) {
    this.gc = gc;
    this.theme = theme;
    gc.setAntialias(SWT.ON);
    gc.setTextAntialias(SWT.ON);
    var transform = new Transform(gc.getDevice());
    transform.scale((float) zoom, (float) zoom);
    transform.translate((float) -corner.x(), (float) -corner.y());
    gc.setTransform(transform);
    transform.dispose();
  }

  /** Makes what follows translucent: 0 is invisible, and 255 solid. */
  void setOpacity(int alpha) {
    gc.setAlpha(alpha);
  }

  void paint(Figure figure) {
    figure.shapes().forEach(this::paint);
  }

  void paint(Shape shape) {
    switch (shape) {
      case Shape.Panel panel -> paint(panel);
      case Shape.Patch(Trace trace, Ink ink) -> {
        gc.setBackground(colour(ink));
        along(trace, gc::fillPath);
      }
      case Shape.Stroke(Trace trace, Ink ink, double width, boolean dashed) -> {
        takePen(ink, width, dashed);
        along(trace, gc::drawPath);
      }
      case Shape.Words words -> paint(words);
    }
  }

  private void paint(Shape.Panel panel) {
    Box box = panel.bounds();
    int x = (int) Math.round(box.x());
    int y = (int) Math.round(box.y());
    int width = (int) Math.round(box.width());
    int height = (int) Math.round(box.height());
    int arc = (int) (2 * panel.radius());
    if (panel.fill() != null) {
      gc.setBackground(colour(panel.fill()));
      gc.fillRoundRectangle(x, y, width, height, arc, arc);
    }
    if (panel.border() != null) {
      takePen(panel.border(), 1, false);
      gc.drawRoundRectangle(x, y, width, height, arc, arc);
    }
  }

  /** Text in a font that is wider than the scene reckoned with is squeezed. */
  private void paint(Shape.Words words) {
    gc.setFont(font(words.face()));
    gc.setForeground(colour(words.ink()));
    var size = gc.stringExtent(words.text());
    Box box = words.bounds();
    int y = (int) Math.round(box.centre().y() - size.y / 2.0);
    if (size.x <= box.width() + 2) {
      gc.drawString(words.text(), (int) Math.round(words.anchor().place(box, size.x)), y, true);
      return;
    }
    var usual = new Transform(gc.getDevice());
    var squeezed = new Transform(gc.getDevice());
    gc.getTransform(usual);
    gc.getTransform(squeezed);
    squeezed.translate((float) box.x(), y);
    squeezed.scale((float) (box.width() / size.x), 1);
    gc.setTransform(squeezed);
    gc.drawString(words.text(), 0, 0, true);
    gc.setTransform(usual);
    usual.dispose();
    squeezed.dispose();
  }

  private void takePen(Ink ink, double width, boolean dashed) {
    gc.setForeground(colour(ink));
    float[] dashes = dashed ? new float[] {Shape.Stroke.DASH, Shape.Stroke.DASH} : null;
    gc.setLineAttributes(
        new LineAttributes(
            (float) width,
            SWT.CAP_ROUND,
            SWT.JOIN_ROUND,
            dashed ? SWT.LINE_CUSTOM : SWT.LINE_SOLID,
            dashes,
            0,
            1));
  }

  private void along(Trace trace, Consumer<Path> painting) {
    var path = new Path(gc.getDevice());
    for (Trace.Segment segment : trace.segments()) {
      List<Point> points = segment.points();
      switch (segment.verb()) {
        case MOVE -> path.moveTo(x(points, 0), y(points, 0));
        case LINE -> path.lineTo(x(points, 0), y(points, 0));
        case CURVE ->
            path.cubicTo(
                x(points, 0), y(points, 0), x(points, 1), y(points, 1), x(points, 2), y(points, 2));
        case CLOSE -> path.close();
      }
    }
    painting.accept(path);
    path.dispose();
  }

  private static float x(List<Point> points, int index) {
    return (float) points.get(index).x();
  }

  private static float y(List<Point> points, int index) {
    return (float) points.get(index).y();
  }

  private Color colour(Ink ink) {
    int rgb = ink.rgb(theme);
    return new Color(rgb >> 16, (rgb >> 8) & 0xff, rgb & 0xff);
  }

  /** The system's font, which JFace keeps until the display goes. */
  private static Font font(Face face) {
    return FONTS.computeIfAbsent(
        face,
        _ ->
            JFaceResources.getResources()
                .create(
                    JFaceResources.getDefaultFontDescriptor()
                        .setHeight((int) (face.size() * POINTS_PER_PIXEL))
                        .setStyle(face.isBold() ? SWT.BOLD : SWT.NORMAL)));
  }
}

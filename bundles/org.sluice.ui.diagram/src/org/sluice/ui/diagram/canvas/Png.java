package org.sluice.ui.diagram.canvas;

import java.io.ByteArrayOutputStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.widgets.Display;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Point;
import org.sluice.flow.scene.Scene;
import org.sluice.flow.scene.Shape;
import org.sluice.flow.scene.Theme;

/** Paints a scene as a PNG image. */
public final class Png {
  /** Twice the size stays sharp on a slide and in print. */
  private static final double ZOOM = 2;

  /** The toolkits cannot paint on a longer image. */
  private static final double LONGEST_SIDE = 32_000;

  private static final double MOST_PIXELS = 40e6;

  private Png() {}

  /** Call on the UI thread. */
  public static ImageData paint(Scene scene) {
    double zoom =
        Math.min(
            Math.min(ZOOM, LONGEST_SIDE / Math.max(scene.width(), scene.height())),
            Math.sqrt(MOST_PIXELS / (scene.width() * scene.height())));
    var image =
        new Image(
            Display.getCurrent(),
            (int) Math.ceil(scene.width() * zoom),
            (int) Math.ceil(scene.height() * zoom));
    var gc = new GC(image);
    try {
      var painter = new Painter(gc, Theme.LIGHT, new Point(0, 0), zoom);
      painter.paint(
          new Shape.Panel(
              new Box(0, 0, scene.width(), scene.height()).grown(1 / zoom + 1),
              0,
              Ink.PAPER,
              null));
      scene.figures().forEach(painter::paint);
      return image.getImageData();
    } finally {
      gc.dispose();
      image.dispose();
    }
  }

  /** The content of a file. Any thread may call it. */
  public static byte[] encode(ImageData pixels) {
    var loader = new ImageLoader();
    loader.data = new ImageData[] {pixels};
    var bytes = new ByteArrayOutputStream();
    loader.save(bytes, SWT.IMAGE_PNG);
    return bytes.toByteArray();
  }
}

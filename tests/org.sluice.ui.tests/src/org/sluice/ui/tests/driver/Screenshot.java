package org.sluice.ui.tests.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageLoader;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;

/** Pictures of the screen, in the folder that the property {@code sluice.screenshots} names. */
public final class Screenshot {
  /** Nothing tells when the toolkit has finished drawing, or a dialog has faded in. */
  private static final int SETTLE_MILLISECONDS = 250;

  private Screenshot() {}

  /**
   * Pictures the dialog in front, or else the window. This takes time, so it happens only where
   * {@code SLUICE_PICTURES} is set.
   */
  public static void take(String name) {
    if (System.getenv("SLUICE_PICTURES") != null) {
      // The pointer would call up a tip.
      Ui.run(() -> Ui.display().setCursorLocation(0, 0));
      var settled = new CompletableFuture<Boolean>();
      Ui.run(() -> Ui.display().timerExec(SETTLE_MILLISECONDS, () -> settled.complete(true)));
      settled.join();
      save(name, Ui.read(Screenshot::frontArea));
    }
  }

  private static Rectangle frontArea() {
    Shell front = Widgets.front();
    return Ui.display().map(front, null, front.getClientArea());
  }

  static void ofScreen(String name) {
    save(name, Ui.read(Ui.display()::getBounds));
  }

  private static void save(String name, Rectangle area) {
    Path folder = Path.of(System.getProperty("sluice.screenshots"));
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    var png = new ImageLoader();
    png.data = new ImageData[] {Ui.read(() -> pixels(area))};
    png.save(folder.resolve(name + ".png").toString(), SWT.IMAGE_PNG);
  }

  private static ImageData pixels(Rectangle area) {
    var image = new Image(Ui.display(), area.width, area.height);
    var gc = new GC(Ui.display());
    gc.copyArea(image, area.x, area.y);
    ImageData pixels = image.getImageData();
    gc.dispose();
    image.dispose();
    return pixels;
  }
}

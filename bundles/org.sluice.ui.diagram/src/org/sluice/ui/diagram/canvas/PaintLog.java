package org.sluice.ui.diagram.canvas;

import org.sluice.flow.scene.Scene;

/**
 * Where {@code SLUICE_PAINT_LOG} is set, as by the benchmarks, reports each repaint of a diagram.
 */
final class PaintLog {
  private static final boolean WANTED = System.getenv("SLUICE_PAINT_LOG") != null;

  private PaintLog() {}

  /** A line has the time of day at the end, in milliseconds, and the microseconds that it took. */
  static void time(Scene scene, Runnable painting) {
    long start = System.nanoTime();
    painting.run();
    if (WANTED && !scene.figures().isEmpty()) {
      System.out.println(
          "painted " + System.currentTimeMillis() + " " + (System.nanoTime() - start) / 1000);
    }
  }
}

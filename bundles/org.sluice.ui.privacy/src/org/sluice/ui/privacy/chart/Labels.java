package org.sluice.ui.privacy.chart;

import java.util.stream.Stream;
import org.eclipse.swt.graphics.GC;

/** Makes data fit to be drawn as one line. */
public final class Labels {
  private Labels() {}

  /** With a symbol for each control character, and a word for no text at all. */
  public static String visible(String value) {
    return value.isBlank() ? "(blank)" : value.replaceAll("\\p{Cntrl}", "·");
  }

  static String fitted(GC gc, String text, int width) {
    String shown = text;
    int end = text.length();
    while (end > 0 && gc.stringExtent(shown).x > width) {
      end = text.offsetByCodePoints(end, -1);
      shown = text.substring(0, end) + "…";
    }
    return shown;
  }

  static int widest(GC gc, Stream<String> texts) {
    return texts.mapToInt(text -> gc.stringExtent(text).x).max().orElse(0);
  }
}

package org.sluice.flow.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * The styles of text. A scene is laid out without a display, and an SVG file is shown in its
 * reader's fonts, so widths are estimates, which even a font as wide as DejaVu Sans keeps within.
 */
public enum Face {
  TITLE(16, true),
  HEADING(12, true),
  BODY(12, false),
  SMALL(11, false),
  CAPTION(11, true);

  private static final String ELLIPSIS = "…";
  private static final double BOLD_STRETCH = 1.15;

  private final int size;
  private final boolean bold;

  Face(int size, boolean bold) {
    this.size = size;
    this.bold = bold;
  }

  /** The font's size in pixels. */
  public int size() {
    return size;
  }

  public boolean isBold() {
    return bold;
  }

  public double width(String text) {
    return Math.ceil(text.codePoints().mapToDouble(this::advance).sum());
  }

  /** The text, cut short with an ellipsis if it is wider than this. */
  public String fit(String text, double width) {
    return width(text) <= width
        ? text
        : text.substring(0, reach(text, width - width(ELLIPSIS))) + ELLIPSIS;
  }

  /** Breaks text at its blanks into at most so many lines, of which the last may be cut short. */
  public List<String> wrap(String text, double width, int mostLines) {
    var lines = new ArrayList<String>();
    String rest = text;
    while (lines.size() < mostLines - 1 && width(rest) > width) {
      int reach = reach(rest, width);
      int blank = rest.lastIndexOf(' ', reach);
      int end = blank > 0 ? blank : reach;
      lines.add(rest.substring(0, end));
      rest = rest.substring(end).stripLeading();
    }
    lines.add(fit(rest, width));
    return lines;
  }

  /** The length of the longest start of the text that has room. */
  private int reach(String text, double width) {
    int end = 0;
    double used = 0;
    while (end < text.length()) {
      used += advance(text.codePointAt(end));
      if (used > width) {
        break;
      }
      end = text.offsetByCodePoints(end, 1);
    }
    return end;
  }

  private double advance(int character) {
    return ems(character) * size * (bold ? BOLD_STRETCH : 1);
  }

  private static double ems(int character) {
    return switch (character) {
      case ' ', 'i', 'j', 'l', 'I', 'J', '.', ',', ':', ';', '\'', '|', '/', '\\', '·' -> 0.33;
      case 'f', 'r', 't', '(', ')', '[', ']', '-', '!' -> 0.41;
      case '_', '"', '*', 's', 'c', 'z' -> 0.54;
      case 'm', 'W', '@', '%' -> 1;
      case 'w', 'M', '&', '#', '+', '<', '=', '>', '^', '~' -> 0.86;
      case 'D', 'G', 'H', 'N', 'O', 'Q', 'U' -> 0.78;
      default -> commonEms(character);
    };
  }

  private static double commonEms(int character) {
    boolean alphabetic = character < '\u2000' && Character.isLetterOrDigit(character);
    if (character > '~') {
      return alphabetic && !Character.isUpperCase(character) ? 0.75 : 1.05;
    }
    return Character.isUpperCase(character) ? 0.68 : 0.63;
  }
}

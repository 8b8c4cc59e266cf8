package org.sluice.flow.scene;

/** The icons, as strokes on a grid of 16 by 16, so that they need no file and no font. */
public enum Glyph {
  FILE(
      "M3.5 1.5L9.5 1.5L13 5L13 14.5L3.5 14.5ZM9.5 1.5L9.5 5L13 5M6 8.5L10.5 8.5M6 11.5L10.5 11.5"),
  SHEET("M1.5 2.5L14.5 2.5L14.5 13.5L1.5 13.5ZM1.5 6L14.5 6M1.5 9.7L14.5 9.7M6 2.5L6 13.5"),
  TABLE(
      "M2.5 4C2.5 1 13.5 1 13.5 4C13.5 7 2.5 7 2.5 4L2.5 12C2.5 15 13.5 15 13.5 12L13.5 4M2.5 8C2.5 11 13.5 11 13.5 8"),
  COLLECTION("M6 2C2 2 6 8 2 8C6 8 2 14 6 14M10 2C14 2 10 8 14 8C10 8 14 14 10 14"),
  TERMINAL("M1.5 2.5L14.5 2.5L14.5 13.5L1.5 13.5ZM4.5 6L7 8L4.5 10M8.5 10.5L11.5 10.5"),
  DIE(
      "M2.5 2.5L13.5 2.5L13.5 13.5L2.5 13.5ZM5.3 5.3L5.7 5.7M7.8 7.8L8.2 8.2M10.3 10.3L10.7 10.7M10.3 5.7L10.7 5.3M5.3 10.7L5.7 10.3"),
  LIST("M2.5 4L3 4M6 4L13.5 4M2.5 8L3 8M6 8L13.5 8M2.5 12L3 12M6 12L13.5 12"),
  ONWARD("M2 5L13 5M10.5 2.5L13 5L10.5 7.5M2 11L13 11M10.5 8.5L13 11L10.5 13.5"),
  SIGMA("M12.5 4.5L12.5 2.5L3.5 2.5L8.5 8L3.5 13.5L12.5 13.5L12.5 11.5"),
  FUNNEL("M2 3L14 3L9.5 8.5L9.5 13.5L6.5 12L6.5 8.5Z"),
  KEY("M8 8C8 3.8 1.5 3.8 1.5 8C1.5 12.2 8 12.2 8 8L14.5 8L14.5 11M11.7 8L11.7 10.3"),
  LOCK("M3.5 7.5L12.5 7.5L12.5 14L3.5 14ZM5.3 7.5L5.3 5C5.3 1.3 10.7 1.3 10.7 5L10.7 7.5"),
  PERSON("M5.2 5C5.2 1.2 10.8 1.2 10.8 5C10.8 8.8 5.2 8.8 5.2 5M2.5 14C2.5 8.8 13.5 8.8 13.5 14"),
  WARNING("M8 1.8L15 14L1 14ZM8 6.3L8 9.5M8 11.7L8 11.8"),
  INFO("M8 3.4L8 3.6M6.5 6.8L8 6.8L8 12.5M6 12.5L10 12.5"),
  UP("M8 13L8 3M4.5 6.5L8 3L11.5 6.5"),
  DOWN("M8 3L8 13M4.5 9.5L8 13L11.5 9.5"),
  PLAY("M4.5 2.5L13 8L4.5 13.5Z"),
  CHECK("M2.5 8.5L6.5 12.5L13.5 4"),
  CROSS("M3.5 3.5L12.5 12.5M12.5 3.5L3.5 12.5"),
  DASH("M3.5 8L12.5 8"),
  MAPPING(
      "M1.5 4L4 4C8 4 7 12 11 12L14.5 12M1.5 12L4 12C8 12 7 4 11 4L14.5 4M12.5 2L14.5 4L12.5 6M12.5 10L14.5 12L12.5 14");

  private static final double GRID = 16;
  private static final double PEN = 1.25;

  private final String data;

  Glyph(String data) {
    this.data = data;
  }

  /** So large, at the left of a box and halfway down it. */
  public Shape in(Box room, double size, Ink ink) {
    double scale = size / GRID;
    Point corner = room.west().moved(0, -size / 2);
    return new Shape.Stroke(
        Trace.parse(data).mapped(point -> corner.moved(point.x() * scale, point.y() * scale)),
        ink,
        PEN,
        false);
  }
}

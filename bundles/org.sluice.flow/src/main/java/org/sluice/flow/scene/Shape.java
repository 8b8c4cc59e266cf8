package org.sluice.flow.scene;

import org.jspecify.annotations.Nullable;

/** What a painter has to be able to paint. */
public sealed interface Shape {
  Box bounds();

  /** A rectangle with round corners. */
  record Panel(Box bounds, double radius, @Nullable Ink fill, @Nullable Ink border)
      implements Shape {}

  /** The inside of a trace. */
  record Patch(Trace trace, Ink ink) implements Shape {
    @Override
    public Box bounds() {
      return trace.bounds();
    }
  }

  /** A line along a trace, with round ends. */
  record Stroke(Trace trace, Ink ink, double width, boolean dashed) implements Shape {
    /** The length of each dash, and of each gap. */
    public static final int DASH = 4;

    @Override
    public Box bounds() {
      return trace.bounds().grown(width);
    }
  }

  /** One line of text, halfway down its bounds. */
  record Words(Box bounds, String text, Face face, Ink ink, Anchor anchor) implements Shape {
    /** As much of the text as has room in a box. */
    public static Words in(Box room, String text, Face face, Ink ink, Anchor anchor) {
      String shown = face.fit(Legible.of(text), room.width());
      double width = face.width(shown);
      var bounds =
          new Box(
              anchor.place(room, width), room.centre().y() - face.size() / 2.0, width, face.size());
      return new Words(bounds, shown, face, ink, anchor);
    }

    public static Words in(Box room, String text, Face face, Ink ink) {
      return in(room, text, face, ink, Anchor.START);
    }
  }

  /** Where text stands that is narrower than its room. */
  enum Anchor {
    START,
    MIDDLE,
    END;

    /** The left end of something so wide. */
    public double place(Box room, double width) {
      return switch (this) {
        case START -> room.x();
        case MIDDLE -> room.centre().x() - width / 2;
        case END -> room.right() - width;
      };
    }
  }
}

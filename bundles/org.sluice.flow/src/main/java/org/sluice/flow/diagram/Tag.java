package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Glyph;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Shape;

/** A few words, an icon, or an icon and then words. */
record Tag(@Nullable Glyph glyph, String text, Face face, Ink ink) {
  private static final double ICON = 13;
  private static final double GAP = 4;
  private static final double BETWEEN = 6;

  static Tag of(Glyph glyph, Ink ink) {
    return new Tag(glyph, "", Face.SMALL, ink);
  }

  static Tag of(String text, Ink ink) {
    return new Tag(null, text, Face.SMALL, ink);
  }

  double width() {
    return text.isEmpty() && glyph != null ? ICON : indent() + face.width(text);
  }

  /** How far the words stand from the left. */
  double indent() {
    return glyph == null ? 0 : ICON + GAP;
  }

  /** At the left of a box, and cut short if it has no room. */
  List<Shape> in(Box room) {
    var shapes = new ArrayList<Shape>();
    if (glyph != null) {
      shapes.add(glyph.in(room, ICON, ink));
    }
    if (!text.isEmpty()) {
      shapes.add(Shape.Words.in(room.inset(indent(), 0), text, face, ink));
    }
    return shapes;
  }

  /** That of tags side by side, with a gap before each. */
  static double width(List<Tag> tags) {
    return tags.stream().mapToDouble(tag -> BETWEEN + tag.width()).sum();
  }

  /** Side by side at the right of a box. Words alone end flush with it, whatever their font. */
  static List<Shape> atRight(List<Tag> tags, Box room) {
    var shapes = new ArrayList<Shape>();
    double right = room.right();
    for (Tag tag : tags.reversed()) {
      var place = new Box(right - tag.width(), room.y(), tag.width(), room.height());
      shapes.addAll(
          tag.glyph == null
              ? List.of(Shape.Words.in(place, tag.text, tag.face, tag.ink, Shape.Anchor.END))
              : tag.in(place));
      right = place.x() - BETWEEN;
    }
    return shapes;
  }
}

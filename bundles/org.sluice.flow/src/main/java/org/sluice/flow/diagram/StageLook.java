package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import org.sluice.flow.model.mapping.Note;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Glyph;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Shape;

/** How a stage of a mapping looks: a heading, its rows, then its notes. */
final class StageLook {
  static final double HEADING = 44;

  private static final double LEAST_WIDTH = 130;
  private static final double MOST_WIDTH = 340;

  /** A note widens its card up to this, and then wraps. */
  private static final double WIDEST_NOTE = 220;

  private static final double NOTE_PAD = 4;
  private static final int MOST_NOTE_LINES = 6;
  private static final double ICON = 18;
  private static final double INDENT = ICON + 8;

  private final Stage stage;
  private final Style style;
  private final List<RowLook> rows;

  private record Style(String caption, Glyph glyph, Ink ink, Ink ground) {}

  StageLook(Stage stage) {
    this.stage = stage;
    this.style = styleOf(stage);
    this.rows = stage.getRows().stream().map(RowLook::new).toList();
  }

  private static Style styleOf(Stage stage) {
    Glyph medium = Cards.glyphOf(stage);
    boolean lookup = stage.getRows().stream().anyMatch(row -> row.getKey() > 0);
    return switch (stage.getKind()) {
      case INPUT -> new Style("Input Data", medium, Ink.INPUT, Ink.INPUT_GROUND);
      case RECORD -> new Style("Common Record", Glyph.LIST, Ink.ACTION, Ink.ACTION_GROUND);
      case ACTION -> new Style("Action", Glyph.ONWARD, Ink.ACTION, Ink.ACTION_GROUND);
      case AGGREGATES -> new Style("Aggregates", Glyph.SIGMA, Ink.ACTION, Ink.ACTION_GROUND);
      case SET -> new Style(lookup ? "Lookup" : "Set", medium, Ink.SET, Ink.SET_GROUND);
      case OUTPUT -> new Style("Output Data", medium, Ink.OUTPUT, Ink.OUTPUT_GROUND);
    };
  }

  /** How far the middle of a row is below the top of its card. */
  static double heightOfRow(int index) {
    return HEADING + (index + 0.5) * Cards.ROW;
  }

  /** The width that its text would like. */
  double width() {
    double heading =
        INDENT + Math.max(Face.CAPTION.width(caption()), Face.HEADING.width(stage.getTitle()));
    double notes =
        stage.getNotes().stream()
            .mapToDouble(note -> Math.min(WIDEST_NOTE, tagOf(note).width()))
            .max()
            .orElse(0);
    double widest =
        rows.stream()
            .mapToDouble(RowLook::width)
            .reduce(Math.max(heading, notes) + 2 * Cards.PAD, Math::max);
    return Math.clamp(widest, LEAST_WIDTH, MOST_WIDTH);
  }

  double height(double width) {
    double notes = stage.getNotes().stream().mapToDouble(note -> heightOf(note, width)).sum();
    return HEADING + rows.size() * Cards.ROW + notes + NOTE_PAD;
  }

  /** How far the labels of its rows stick out to the left. */
  double overhang() {
    return rows.stream().mapToDouble(RowLook::overhang).max().orElse(0);
  }

  void draw(Box box, Sheet sheet) {
    var shapes = new ArrayList<>(Cards.frame(box, HEADING, style.ground(), Ink.CARD, Ink.BORDER));
    Box heading = box.strip(0, HEADING).inset(Cards.PAD, Cards.PAD);
    shapes.add(style.glyph().in(heading, ICON, style.ink()));
    shapes.add(
        Shape.Words.in(
            heading.inset(INDENT, 0).strip(6, 14), caption(), Face.CAPTION, style.ink()));
    shapes.add(
        Shape.Words.in(
            heading.inset(INDENT, 0).strip(21, 16), stage.getTitle(), Face.HEADING, Ink.TEXT));
    sheet.add(
        Figure.of(
            Figure.Role.BLOCK,
            stage.getId(),
            stage.getTitle(),
            caption() + ": " + stage.getTitle(),
            box,
            shapes));
    double below = HEADING;
    for (RowLook row : rows) {
      row.draw(box.strip(below, Cards.ROW), sheet);
      below += Cards.ROW;
    }
    for (Note note : stage.getNotes()) {
      Box place = box.strip(below, heightOf(note, box.width()));
      draw(note, place, sheet);
      below += place.height();
    }
  }

  private static void draw(Note note, Box box, Sheet sheet) {
    Tag tag = tagOf(note);
    var shapes = new ArrayList<>(List.of(Cards.ruleAbove(box)));
    shapes.addAll(
        Cards.paragraph(
            tag, linesOf(note, box.width()), box.inset(Cards.PAD, Cards.PAD).moved(0, NOTE_PAD)));
    sheet.add(Figure.of(Figure.Role.ROW, note.getId(), tag.text(), tag.text(), box, shapes));
  }

  private String caption() {
    return Cards.joined(" · ", style.caption(), stage.getDetail());
  }

  private static double heightOf(Note note, double width) {
    return linesOf(note, width).size() * Cards.LINE + 2 * NOTE_PAD;
  }

  private static List<String> linesOf(Note note, double width) {
    Tag tag = tagOf(note);
    return tag.face().wrap(tag.text(), width - 2 * Cards.PAD - tag.indent(), MOST_NOTE_LINES);
  }

  private static Tag tagOf(Note note) {
    return switch (note.getKind()) {
      case REMARK -> new Tag(Glyph.INFO, note.getText(), Face.SMALL, Ink.MUTED);
      case INCLUDE -> new Tag(Glyph.FUNNEL, "Keeps if " + note.getText(), Face.SMALL, Ink.ACTION);
      case OMIT -> new Tag(Glyph.FUNNEL, "Drops if " + note.getText(), Face.SMALL, Ink.ACTION);
    };
  }
}

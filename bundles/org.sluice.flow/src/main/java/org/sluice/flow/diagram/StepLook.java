package org.sluice.flow.diagram;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.flow.edit.Flows;
import org.sluice.flow.edit.Task;
import org.sluice.flow.mapping.FieldPaths;
import org.sluice.flow.model.flow.SqlStep;
import org.sluice.flow.model.flow.Step;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.Stage;
import org.sluice.flow.model.mapping.StageKind;
import org.sluice.flow.run.StepEvent;
import org.sluice.flow.scene.Box;
import org.sluice.flow.scene.Face;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Glyph;
import org.sluice.flow.scene.Ink;
import org.sluice.flow.scene.Shape;

/** How a step looks: a heading, a row for each thing that it reads or writes, then its state. */
final class StepLook {
  static final double WIDTH = 236;
  static final double HEADING = 40;

  private static final double ICON = 18;
  private static final double NOTE_PAD = 4;
  private static final int MOST_NOTE_LINES = 4;

  private final Step step;
  private final Style style;
  private final List<End> ends = new ArrayList<>();
  private final List<Tag> notes = new ArrayList<>();
  private final List<String> problems;
  private final @Nullable StepEvent event;

  private record Style(String caption, Glyph glyph, Ink band, Ink ground) {}

  /** A source, a set or a target. */
  record End(Glyph glyph, String name, boolean written, List<Address> addresses) {}

  /**
   * Works out the look.
   *
   * @param mapping that of the step's script, if it is a job and its script is there
   * @param event the last of the step's latest run
   */
  StepLook(Step step, @Nullable Mapping mapping, List<String> problems, @Nullable StepEvent event) {
    this.step = step;
    this.problems = List.copyOf(problems);
    this.event = event;
    this.style =
        switch (Task.of(step)) {
          case Task.Script _ ->
              new Style("Transform Mapping", Glyph.MAPPING, Ink.STEP, Ink.STEP_GROUND);
          case Task.Sql _ -> new Style("SQL", Glyph.TABLE, Ink.TOOL, Ink.CARD);
          case Task.Command _ -> new Style("Command", Glyph.TERMINAL, Ink.TOOL, Ink.CARD);
        };
    if (step instanceof SqlStep sql && !sql.getConnection().isEmpty()) {
      notes.add(
          new Tag(Glyph.TABLE, "On the connection " + sql.getConnection(), Face.SMALL, Ink.MUTED));
    }
    if (mapping != null) {
      addEnds(mapping);
    }
    if (event != null) {
      notes.add(tagOf(event));
    } else if (mapping != null && !mapping.getStages().isEmpty()) {
      notes.add(new Tag(Glyph.ONWARD, summaryOf(mapping), Face.SMALL, Ink.MUTED));
    }
    long exposed = mapping == null ? 0 : count(mapping, FieldPaths::isExposed);
    if (exposed > 0) {
      notes.add(new Tag(Glyph.WARNING, fields(exposed) + " in the clear", Face.SMALL, Ink.ALERT));
    }
    problems.forEach(problem -> notes.add(new Tag(Glyph.WARNING, problem, Face.SMALL, Ink.ALERT)));
  }

  private void addEnds(Mapping mapping) {
    mapping.getStages().stream()
        .filter(
            stage ->
                stage.getKind() == StageKind.INPUT
                    || stage.getKind() == StageKind.OUTPUT
                    || !stage.getAddresses().isEmpty())
        .map(
            stage ->
                new End(
                    Cards.glyphOf(stage),
                    stage.getTitle(),
                    stage.getKind() == StageKind.OUTPUT,
                    List.copyOf(stage.getAddresses())))
        .distinct()
        .forEach(ends::add);
  }

  private static String summaryOf(Mapping mapping) {
    String action =
        mapping.getStages().stream()
            .filter(stage -> stage.getKind() == StageKind.ACTION)
            .map(Stage::getTitle)
            .findFirst()
            .orElse("");
    long hidden = count(mapping, Row::isProtecting);
    return hidden == 0 ? action : action + ", protect " + fields(hidden);
  }

  private static long count(Mapping mapping, Predicate<Row> test) {
    return mapping.getStages().stream()
        .flatMap(stage -> stage.getRows().stream())
        .filter(test)
        .count();
  }

  private static String fields(long count) {
    return count + (count == 1 ? " field" : " fields");
  }

  private Tag tagOf(StepEvent latest) {
    return switch (latest.state()) {
      case RUNNING -> new Tag(Glyph.PLAY, "Running", Face.SMALL, Ink.SELECTION);
      case DONE -> new Tag(Glyph.CHECK, "Done" + countsOf(latest), Face.SMALL, Ink.OUTPUT);
      case FAILED -> new Tag(Glyph.CROSS, "Failed", Face.SMALL, Ink.ALERT);
      case SKIPPED -> new Tag(Glyph.DASH, "Skipped", Face.SMALL, Ink.MUTED);
    };
  }

  private String countsOf(StepEvent done) {
    return switch (Task.of(step)) {
      case Task.Script _ ->
          String.format(Locale.ROOT, ": %,d read, %,d written", done.read(), done.written())
              + (done.rejected() == 0
                  ? ""
                  : String.format(Locale.ROOT, ", %,d rejected", done.rejected()));
      case Task.Sql _ -> String.format(Locale.ROOT, ": %,d changed", done.written());
      case Task.Command _ -> "";
    };
  }

  List<End> ends() {
    return ends;
  }

  /** How far the middle of an end's row is below the top. */
  double heightOf(End end) {
    return HEADING + (ends.indexOf(end) + 0.5) * Cards.ROW;
  }

  /** Where an arrow from Start arrives: at the first source, if there is one. */
  double entrance() {
    return ends.stream()
        .filter(end -> !end.written())
        .findFirst()
        .map(this::heightOf)
        .orElse(HEADING / 2);
  }

  double height() {
    return HEADING + ends.size() * Cards.ROW + notes.stream().mapToDouble(StepLook::heightOf).sum();
  }

  Figure figure(Box box) {
    var shapes = new ArrayList<Shape>();
    halo().ifPresent(ink -> shapes.addAll(Cards.halo(box, ink)));
    shapes.addAll(Cards.frame(box, HEADING, style.band(), style.ground(), style.band()));
    Box heading = box.strip(0, HEADING).inset(Cards.PAD, Cards.PAD);
    shapes.add(style.glyph().in(heading, ICON, Ink.REVERSED));
    shapes.add(
        Shape.Words.in(
            heading.inset(ICON + 8, 0).strip(5, 13), style.caption(), Face.SMALL, Ink.REVERSED));
    shapes.add(
        Shape.Words.in(
            heading.inset(ICON + 8, 0).strip(19, 16),
            Flows.label(step),
            Face.HEADING,
            Ink.REVERSED));
    Box row = box.strip(HEADING, Cards.ROW).inset(Cards.PAD, Cards.PAD);
    for (End end : ends) {
      List<Tag> way = List.of(Tag.of(end.written() ? "out" : "in", Ink.MUTED));
      shapes.addAll(
          new Tag(end.glyph(), end.name(), Face.BODY, Ink.TEXT).in(row.inset(0, Tag.width(way))));
      shapes.addAll(Tag.atRight(way, row));
      row = row.moved(0, Cards.ROW);
    }
    for (Tag note : notes) {
      shapes.add(Cards.ruleAbove(row));
      shapes.addAll(Cards.paragraph(note, linesOf(note), row.moved(0, NOTE_PAD)));
      row = row.moved(0, heightOf(note));
    }
    return Figure.of(
        Figure.Role.BLOCK, step.getId(), Flows.label(step), description(), box, shapes);
  }

  private Optional<Ink> halo() {
    return event != null && event.state() != StepEvent.State.SKIPPED
        ? Optional.of(tagOf(event).ink())
        : Optional.of(Ink.ALERT).filter(_ -> !problems.isEmpty());
  }

  private String description() {
    return Stream.of(
            Stream.of(style.caption() + ": " + Flows.label(step)),
            ends.stream().map(end -> (end.written() ? "writes " : "reads ") + end.name()),
            notes.stream().map(Tag::text))
        .flatMap(parts -> parts)
        .collect(Collectors.joining("; "));
  }

  private static double heightOf(Tag note) {
    return linesOf(note).size() * Cards.LINE + 2 * NOTE_PAD;
  }

  private static List<String> linesOf(Tag note) {
    return note.face().wrap(note.text(), WIDTH - 2 * Cards.PAD - note.indent(), MOST_NOTE_LINES);
  }
}

package org.sluice.flow.mapping;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sluice.flow.model.mapping.Element;
import org.sluice.flow.model.mapping.Link;
import org.sluice.flow.model.mapping.LinkKind;
import org.sluice.flow.model.mapping.Mapping;
import org.sluice.flow.model.mapping.Row;
import org.sluice.flow.model.mapping.StageKind;

/** Follows the links of a mapping. */
public final class FieldPaths {
  private FieldPaths() {}

  /** The rows and links that lead to a row or a link, and those that follow from it. */
  public static Set<Element> through(Element element) {
    var path = new HashSet<>(List.of(element));
    if (element instanceof Row row) {
      path.addAll(before(row));
      path.addAll(after(row));
    } else if (element instanceof Link link) {
      path.addAll(before(link.getSource()));
      path.addAll(after(link.getTarget()));
    }
    return path;
  }

  /** The rows of inputs from which a row's value comes, or by which it is chosen. */
  public static List<Row> origins(Row row) {
    return rowsIn(before(row), StageKind.INPUT);
  }

  /** The rows of outputs that a row's value reaches, or chooses. */
  public static List<Row> destinations(Row row) {
    return rowsIn(after(row), StageKind.OUTPUT);
  }

  /** Whether nothing takes or tests a field of an input or of {@code /INREC}. */
  public static boolean isUnmapped(Row row) {
    StageKind kind = row.getStage().getKind();
    return (kind == StageKind.INPUT || kind == StageKind.RECORD)
        && row.getOutgoing().isEmpty()
        && !row.isTested();
  }

  /** Whether a target gets a personal value here that nothing has protected. */
  public static boolean isExposed(Row row) {
    return row.isPersonal() && row.getStage().getKind() == StageKind.OUTPUT;
  }

  /** The links that bring a row its value, as opposed to choosing it. */
  static Stream<Link> carriers(Row row) {
    return row.getIncoming().stream().filter(link -> link.getKind() != LinkKind.CHOOSE);
  }

  static void markExposed(Mapping mapping) {
    var open = new ArrayDeque<Row>();
    mapping
        .getStages()
        .forEach(
            stage -> stage.getRows().stream().filter(FieldPaths::isExposed).forEach(open::add));
    while (!open.isEmpty()) {
      for (Link link : carriers(open.pop()).toList()) {
        if (link.getSource().isPersonal() && !link.isExposed()) {
          link.setExposed(true);
          open.push(link.getSource());
        }
      }
    }
  }

  private static Set<Element> before(Row row) {
    return walk(row, Row::getIncoming, Link::getSource);
  }

  private static Set<Element> after(Row row) {
    return walk(row, Row::getOutgoing, Link::getTarget);
  }

  private static Set<Element> walk(
      Row start, Function<Row, List<Link>> links, Function<Link, Row> end) {
    var reached = new LinkedHashSet<Element>(List.of(start));
    var open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      for (Link link : links.apply(open.remove())) {
        reached.add(link);
        if (reached.add(end.apply(link))) {
          open.add(end.apply(link));
        }
      }
    }
    return reached;
  }

  private static List<Row> rowsIn(Set<Element> elements, StageKind kind) {
    return elements.stream()
        .filter(Row.class::isInstance)
        .map(Row.class::cast)
        .filter(row -> row.getStage().getKind() == kind)
        .toList();
  }
}

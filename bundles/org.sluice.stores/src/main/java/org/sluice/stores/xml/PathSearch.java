package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.xml.XmlPath.Step;

/** Finds each field's place in a document's outline. */
final class PathSearch {
  private final String file;
  private final Outline document;
  private final List<String> notes = new ArrayList<>();

  /**
   * Where a field's value is, or would be.
   *
   * @param numbers those of the steps that have one
   */
  record Place(Outline leaf, Map<Outline, Integer> numbers) {
    int number(Outline step) {
      return numbers.getOrDefault(step, Step.ONLY);
    }

    boolean isSeen() {
      return leaf.count() > 0;
    }
  }

  PathSearch(String file, Outline document) {
    this.file = file;
    this.document = document;
  }

  /** What the user should know of the choices that were made. */
  List<String> notes() {
    return List.copyOf(notes);
  }

  List<Place> find(List<XmlPath> paths) {
    List<Place> rooted =
        paths.stream().filter(XmlPath::absolute).map(path -> follow(document, path)).toList();
    if (rooted.size() == paths.size()) {
      return rooted;
    }
    Outline start = rooted.isEmpty() ? likeliestStart(paths) : RecordChoice.among(rooted, file);
    Iterator<Place> known = rooted.iterator();
    var places = new ArrayList<Place>();
    for (XmlPath path : paths) {
      places.add(path.absolute() ? known.next() : follow(nearest(start, path), path));
    }
    return places;
  }

  /**
   * The element that holds the most fields: one that repeats if there is one, and the outermost.
   */
  private Outline likeliestStart(List<XmlPath> paths) {
    var scores = new LinkedHashMap<Outline, Integer>();
    for (Outline each : document.tree()) {
      if (!each.childNames().isEmpty()) {
        int held = held(each, paths).size();
        scores.put(each, held == 0 ? 0 : 2 * held + (each.repeating().isPresent() ? 1 : 0));
      }
    }
    int top = scores.values().stream().max(Integer::compare).orElse(0);
    if (top == 0) {
      return firstElementIn(firstElementIn(document));
    }
    List<Outline> best =
        scores.keySet().stream().filter(each -> scores.getOrDefault(each, 0) == top).toList();
    Outline first = best.getFirst();
    Set<Outline> alike = alike(first, paths);
    for (Outline other : best) {
      if (!alike.contains(other) && !isDetailOf(first, other)) {

        throw ambiguous("the fields are", first, other);
      }
    }
    if (alike.size() < 2) {
      return first;
    }
    notes.add(
        file
            + ": elements of other names that hold the same fields as <"
            + first.name()
            + "> are records too");
    return first.parent().merge(List.copyOf(alike));
  }

  /** Whether the other lies in the element, or deeper in the same record. */
  private static boolean isDetailOf(Outline element, Outline other) {
    return other.lineage().contains(element)
        || (other.repeating().equals(element.repeating())
            && other.lineage().size() > element.lineage().size());
  }

  private static Outline firstElementIn(Outline parent) {
    return parent.children().stream()
        .filter(child -> !child.isAttribute())
        .findFirst()
        .orElse(parent);
  }

  /** An element, and those beside it that are records of the same kind under other names. */
  private static Set<Outline> alike(Outline element, List<XmlPath> paths) {
    var alike = new LinkedHashSet<>(List.of(element));
    if (element.isDocument() || element.parent().repeating().isPresent()) {
      return alike;
    }
    List<XmlPath> held = held(element, paths);
    Outline leading = firstElementIn(element.parent());
    for (Outline other : element.parent().children()) {
      boolean isHeader = element.repeats() && !other.repeats() && other.equals(leading);
      if (!isHeader
          && held(other, held).equals(held)
          && (held.size() > 1 || other.childNames().equals(element.childNames()))) {
        alike.add(other);
      }
    }
    return alike;
  }

  /** The element from which a path leads to a value: the start, one in it, or one around it. */
  private Outline nearest(Outline start, XmlPath path) {
    if (seen(start, path) != null) {
      return start;
    }
    for (Outline around : start.lineage().reversed()) {
      List<Outline> found =
          around.tree().stream()
              .filter(
                  each ->
                      holds(each, path)
                          && (around.equals(start)
                              || start.repeating().isEmpty()
                              || isSingleWithin(each, around)))
              .limit(2)
              .toList();
      if (found.size() > 1
          && found.getFirst().lineage().size() == found.getLast().lineage().size()) {
        throw ambiguous(path.steps().getLast().name() + " is", found.getFirst(), found.getLast());
      }
      if (!found.isEmpty()) {
        notes.add(
            file
                + ": "
                + path.steps().getLast().name()
                + " is taken from "
                + found.getFirst().path());
        return found.getFirst();
      }
    }
    return start;
  }

  /** A header beside the records holds values for them all; another list does not. */
  private static boolean isSingleWithin(Outline element, Outline around) {
    return element.repeating().equals(around.repeating());
  }

  private JobFailure ambiguous(String subject, Outline one, Outline other) {
    return new JobFailure(
        file
            + ": "
            + subject
            + " in both "
            + one.path()
            + " and "
            + other.path()
            + "; state which with XDEF");
  }

  private static List<XmlPath> held(Outline element, List<XmlPath> paths) {
    return paths.stream().filter(path -> holds(element, path)).toList();
  }

  private static boolean holds(Outline element, XmlPath path) {
    Outline leaf = seen(element, path);
    return leaf != null && leaf.holdsValue() && !leaf.parent().isDocument();
  }

  private static @Nullable Outline seen(Outline start, XmlPath path) {
    Outline at = start;
    for (Step step : path.steps()) {
      at = at == null ? null : at.child(step.name());
    }
    return at == null || at.count() == 0 ? null : at;
  }

  /** Adds to the outline what has not been seen of a path, as a later record may have it. */
  private static Place follow(Outline start, XmlPath path) {
    var numbers = new HashMap<Outline, Integer>();
    Outline at = start;
    for (Step step : path.steps()) {
      Outline known = at.child(step.name());
      if (known == null && step.name().equals(Step.ANY_NAME)) {
        known = at.merge(at.children().stream().filter(child -> !child.isAttribute()).toList());
      }
      at = known == null ? at.assume(step.name()) : known;
      numbers.put(at, step.number());
    }
    return new Place(at, numbers);
  }
}

package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.xml.PathSearch.Place;
import org.sluice.stores.xml.XmlPath.Step;

/** Chooses the element of which each is one record. */
final class RecordChoice {
  private RecordChoice() {}

  /**
   * The one that a path marks; else the innermost that repeats around a field; else the innermost
   * around them all.
   */
  static Outline among(List<Place> places, String file) {
    var marked = new LinkedHashSet<Outline>();
    var repeating = new LinkedHashSet<Outline>();
    for (Place place : places) {
      for (Outline step : place.leaf().lineage()) {
        if (place.number(step) == Step.EACH) {
          marked.add(step);
        } else if (place.number(step) == Step.ONLY
            && step.repeats()
            && (!step.equals(place.leaf()) || isList(step, places))) {
          repeating.add(step);
        }
      }
    }
    List<Outline> candidates = List.copyOf(marked.isEmpty() ? repeating : marked);
    if (candidates.isEmpty()) {
      return aroundAll(places);
    }
    return candidates.stream()
        .filter(one -> candidates.stream().allMatch(other -> areNested(one, other)))
        .max(Comparator.comparingInt(each -> each.lineage().size()))
        .orElseThrow(
            () ->
                new JobFailure(
                    file
                        + ": the fields lie in two lists, "
                        + candidates.getFirst().path()
                        + " and "
                        + candidates.getLast().path()
                        + "; read each in an /INFILE of its own"));
  }

  /** Values that repeat are records themselves only if there is no record for them to be in. */
  private static boolean isList(Outline value, List<Place> places) {
    return value.parent().repeating().isEmpty()
        && places.stream()
            .map(Place::leaf)
            .noneMatch(
                other ->
                    !other.equals(value)
                        && !other.isAttribute()
                        && other.parent().equals(value.parent()));
  }

  private static boolean areNested(Outline one, Outline other) {
    return one.lineage().contains(other) || other.lineage().contains(one);
  }

  private static Outline aroundAll(List<Place> places) {
    List<Outline> common = new ArrayList<>(places.getFirst().leaf().lineage());
    Outline root = common.getFirst();
    for (Place place : places) {
      common.retainAll(place.leaf().parent().lineage());
      common.removeIf(step -> step.lineage().stream().anyMatch(outer -> place.number(outer) > 0));
    }
    return common.isEmpty() ? root : common.getLast();
  }
}

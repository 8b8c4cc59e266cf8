package org.sluice.stores.xml;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.xml.PathSearch.Place;

/**
 * An element or an attribute on the way to some fields. One thread at a time uses a tree of them.
 */
final class Branch {

  private final String name;
  private final List<Namesakes> children = new ArrayList<>();
  private final NameCache<Namesakes> elements = new NameCache<>(this::search);
  private final NameCache<Namesakes> attributes = new NameCache<>(found -> search("@" + found));
  private int[] columns = {};
  private long entries;
  private Role role = Role.CONTENT;
  private int ownedColumns;
  private int columnsInContent;

  /** How an element stands to the records. */
  enum Role {
    AROUND_RECORDS,
    RECORD,
    CONTENT
  }

  /** The children of one name: all alike, or told apart by their numbers. */
  private static final class Namesakes {
    final String name;
    final Set<String> rivals;
    final Map<Integer, Branch> numbered = new HashMap<>();
    @Nullable Branch any;
    long entry;
    int count;

    Namesakes(Outline outline) {
      name = outline.name();
      rivals = outline.rivals();
    }

    boolean standsFor(String found) {
      boolean like =
          name.equals(XmlPath.Step.ANY_NAME)
              ? !XmlNames.isAttribute(found)
              : XmlNames.resembles(found, name);
      return like && !rivals.contains(found);
    }
  }

  Branch(String name) {
    this.name = name;
  }

  /** The branch of the document. */
  static Branch of(List<Place> places, Outline record, String file) {
    var document = new Branch("");
    List<Outline> around = record.lineage();
    for (int column = 0; column < places.size(); column++) {
      Place place = places.get(column);
      Branch at = document;
      Branch owner = document;
      for (Outline step : place.leaf().lineage()) {
        at = at.grow(step, place.number(step), file);
        if (around.contains(step)) {
          at.role = step.equals(record) ? Role.RECORD : Role.AROUND_RECORDS;
          owner = at;
        }
      }
      owner.ownedColumns++;
      owner.columnsInContent +=
          place.leaf().isAttribute() && around.contains(place.leaf().parent()) ? 0 : 1;
      at.columns = IntStream.concat(Arrays.stream(at.columns), IntStream.of(column)).toArray();
    }
    return document;
  }

  String name() {
    return name;
  }

  Role role() {
    return role;
  }

  /** Those whose value is this element's text, or this attribute's. */
  int[] columns() {
    return columns;
  }

  /** How many columns lie in it, and in no record or group of records that it holds. */
  int ownedColumns() {
    return ownedColumns;
  }

  /** How many of those are not its own attributes. */
  int columnsInContent() {
    return columnsInContent;
  }

  /** Starts to count the children of another such element. */
  void enter() {
    entries++;
  }

  /** The branch of the next child element, if a field lies in it. */
  @Nullable Branch element(String found) {
    return next(elements.get(found));
  }

  @Nullable Branch attribute(String found) {
    return next(attributes.get(found));
  }

  private @Nullable Branch next(@Nullable Namesakes namesakes) {
    if (namesakes == null || namesakes.any != null) {
      return namesakes == null ? null : namesakes.any;
    }
    namesakes.count = namesakes.entry == entries ? namesakes.count + 1 : 1;
    namesakes.entry = entries;
    return namesakes.numbered.get(namesakes.count);
  }

  private Optional<Namesakes> search(String found) {
    boolean markup = XmlNames.isMarkup(found);
    return named(found)
        .or(() -> children.stream().filter(each -> !markup && each.standsFor(found)).findFirst());
  }

  private Optional<Namesakes> named(String exactly) {
    return children.stream().filter(each -> each.name.equals(exactly)).findFirst();
  }

  private Branch grow(Outline step, int number, String file) {
    Namesakes namesakes = named(step.name()).orElse(null);
    if (namesakes == null) {
      namesakes = new Namesakes(step);
      children.add(namesakes);
    }
    if (number > 0 ? namesakes.any != null : !namesakes.numbered.isEmpty()) {
      throw new JobFailure(
          file
              + ": one XDEF gives "
              + step.path()
              + " a number and another does not; number it in each");
    }
    if (number > 0) {
      return namesakes.numbered.computeIfAbsent(number, _ -> new Branch(step.name()));
    }
    if (namesakes.any == null) {
      namesakes.any = new Branch(step.name());
    }
    return namesakes.any;
  }
}

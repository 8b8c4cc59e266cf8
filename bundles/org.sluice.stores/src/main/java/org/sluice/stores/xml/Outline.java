package org.sluice.stores.xml;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An element or an attribute, with all that the start of a document shows of it and its like. */
final class Outline {
  private static final int MOST_NAMES = 100_000;

  private final String name;
  private final @Nullable Outline parent;
  private final Map<String, Outline> children = new LinkedHashMap<>();
  private final Map<String, List<Outline>> byPlainName = new HashMap<>();
  private int count;
  private int lastSeenIn;
  private int inLastParent;
  private int mostInOneParent;
  private boolean repeats;
  private boolean hasText;

  /** The document itself, whose one child is the root. */
  Outline() {
    this("", null);
    count = 1;
  }

  private Outline(String name, @Nullable Outline parent) {
    this.name = name;
    this.parent = parent;
  }

  /** Adds what a cursor shows, up to its end or its failure. */
  void survey(XmlCursor cursor) {

    Outline open = this;
    int names = 0;
    for (var token = cursor.next();
        token != XmlCursor.Token.END_OF_DOCUMENT && names < MOST_NAMES;
        token = cursor.next()) {
      if (token == XmlCursor.Token.START) {
        open = open.see(cursor.name());
        names += open.count == 1 ? 1 : 0;
        for (int i = 0; i < cursor.attributeCount(); i++) {
          String attribute = "@" + cursor.attributeName(i);
          names += !XmlNames.isMarkup(attribute) && open.see(attribute).count == 1 ? 1 : 0;
        }
      } else if (token == XmlCursor.Token.END) {
        open = open.parent();
      } else if (!open.hasText) {
        open.hasText = !cursor.text().isBlank();
      }
    }
  }

  String name() {
    return name;
  }

  Outline parent() {
    return requireNonNull(parent);
  }

  boolean isDocument() {
    return parent == null;
  }

  boolean isAttribute() {
    return XmlNames.isAttribute(name);
  }

  int count() {
    return count;
  }

  /** Whether one parent holds several. */
  boolean repeats() {
    return repeats;
  }

  int mostInOneParent() {
    return mostInOneParent;
  }

  /** Whether it holds text, or else nothing but attributes. */
  boolean holdsValue() {
    return hasText || children.values().stream().allMatch(Outline::isAttribute);
  }

  boolean hasText() {
    return hasText;
  }

  List<Outline> children() {
    return List.copyOf(children.values());
  }

  Set<String> childNames() {
    return Collections.unmodifiableSet(children.keySet());
  }

  /** This and all below it, the nearest first. */
  List<Outline> tree() {
    var all = new ArrayList<>(List.of(this));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(all.get(i).children.values());
    }
    return all;
  }

  /** The root, and so on down to this. */
  List<Outline> lineage() {
    var lineage = new ArrayList<Outline>();
    for (Outline each = this; !each.isDocument(); each = each.parent()) {
      lineage.addFirst(each);
    }
    return lineage;
  }

  /** This or the nearest element around it that repeats. */
  Optional<Outline> repeating() {
    return lineage().reversed().stream().filter(Outline::repeats).findFirst();
  }

  /** As {@code XDEF} takes it. */
  String path() {
    return isDocument() ? "" : parent().path() + (isAttribute() ? "" : "/") + name;
  }

  /** The child of exactly that name, else the likest. */
  @Nullable Outline child(String wanted) {
    Outline exact = children.getOrDefault(wanted, children.get("@" + wanted));
    return exact != null ? exact : resembling(wanted).findFirst().orElse(null);
  }

  /** The names that resemble this one, but mean something else, as one parent holds both. */
  Set<String> rivals() {
    if (name.equals(XmlPath.Step.ANY_NAME)) {
      return parent().childNames();
    }
    return parent()
        .resembling(XmlNames.plain(name))
        .filter(
            other ->
                other.count + count > parent().count
                    || !XmlNames.prefix(other.name).equals(XmlNames.prefix(name)))
        .map(Outline::name)
        .collect(Collectors.toSet());
  }

  /** The child of exactly that name, which is added if it has not been seen. */
  Outline assume(String childName) {
    Outline child = children.get(childName);
    if (child == null) {
      child = new Outline(childName, this);
      children.put(childName, child);
      byPlainName.computeIfAbsent(XmlNames.plain(childName), _ -> new ArrayList<>()).add(child);
    }
    return child;
  }

  /** Replaces some children by one that stands for them all, and for any not yet seen. */
  Outline merge(List<Outline> alike) {
    Outline merged = assume(XmlPath.Step.ANY_NAME);
    for (Outline each : alike) {
      children.remove(each.name);
      requireNonNull(byPlainName.get(XmlNames.plain(each.name))).remove(each);
      merged.absorb(each);
    }
    merged.repeats |= alike.size() > 1;
    return merged;
  }

  private void absorb(Outline other) {
    count += other.count;
    repeats |= other.repeats;
    hasText |= other.hasText;
    other.children.values().forEach(child -> assume(child.name).absorb(child));
  }

  private Stream<Outline> resembling(String wanted) {
    return byPlainName.getOrDefault(XmlNames.plain(wanted), List.of()).stream()
        .filter(child -> child.isAttribute() || !XmlNames.isAttribute(wanted));
  }

  private Outline see(String childName) {
    Outline child = assume(childName);
    child.inLastParent = child.lastSeenIn == count ? child.inLastParent + 1 : 1;
    child.mostInOneParent = Math.max(child.mostInOneParent, child.inLastParent);
    child.repeats |= child.inLastParent > 1;
    child.lastSeenIn = count;
    child.count++;
    return child;
  }
}

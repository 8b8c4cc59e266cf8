package org.sluice.stores.path;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The paths that some documents have, in the order of their first use. */
public final class PathCensus {
  /** How far into an array to look. */
  public static final int MOST_ELEMENTS = 20;

  /** As many as a script may have fields. */
  private static final int MOST_PATHS = 10_000;

  private final Set<DocumentPath> values = new LinkedHashSet<>();
  private final Set<DocumentPath> containers = new LinkedHashSet<>();
  private final Set<DocumentPath> filled = new HashSet<>();
  private final Set<DocumentPath> longArrays = new LinkedHashSet<>();

  /** Notes a single value or a null. */
  public void addValue(DocumentPath path, boolean isNull) {
    if (values.size() < MOST_PATHS) {
      values.add(path);
      if (!isNull) {
        filled.add(path);
      }
    }
  }

  /** Notes an array that goes on past {@link #MOST_ELEMENTS}. */
  public void addLongArray(DocumentPath path) {
    if (longArrays.size() < MOST_PATHS) {
      longArrays.add(path);
    }
  }

  /** Notes an object or an array. */
  public void addContainer(DocumentPath path) {
    if (containers.size() < MOST_PATHS) {
      containers.add(path);
    }
  }

  /** The paths that a field can read in all the documents. */
  public List<DocumentPath> values() {
    return values.stream().filter(path -> !containers.contains(path) && isSpellable(path)).toList();
  }

  /**
   * A backslash at the end of a key would swallow the dot after it, and a star there stands for the
   * records.
   */
  private static boolean isSpellable(DocumentPath path) {
    return path.steps().stream()
        .limit(Math.max(0, path.length() - 1))
        .noneMatch(step -> step.endsWith("\\") || step.equals("*"));
  }

  public List<DocumentPath> all() {
    return Stream.concat(values.stream(), containers.stream()).toList();
  }

  /** What was found, with some text before each path. */
  public Inventory inventory(String start, boolean whole) {
    var omissions = new ArrayList<String>();
    containers.stream()
        .filter(filled::contains)
        .forEach(
            path ->
                omissions.add(
                    start
                        + path
                        + " is a single value in some records and holds several in others, which one layout cannot read"));
    values.stream()
        .filter(path -> !isSpellable(path))
        .forEach(path -> omissions.add("no path can spell the keys " + path.steps()));
    longArrays.forEach(path -> omissions.add(tooLong(start + path)));
    if (values.size() == MOST_PATHS) {
      omissions.add("the paths after the first " + MOST_PATHS + " are left out");
    }
    return new Inventory(values().stream().map(path -> start + path).toList(), omissions, whole);
  }

  /** Says that something repeats more often than it has paths. */
  public static String tooLong(String path) {
    return path + " has more than " + MOST_ELEMENTS + " elements; the later ones have no fields";
  }
}

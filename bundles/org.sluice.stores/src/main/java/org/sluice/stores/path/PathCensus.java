package org.sluice.stores.path;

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

  /** Notes a single value or a null. */
  public void addValue(DocumentPath path) {
    if (values.size() < MOST_PATHS) {
      values.add(path);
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
    return values.stream().filter(path -> !containers.contains(path)).toList();
  }

  public List<DocumentPath> all() {
    return Stream.concat(values.stream(), containers.stream()).toList();
  }
}

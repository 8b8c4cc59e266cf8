package org.sluice.stores.path;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Paths that are merged where they start alike, to follow a document. One thread uses a tree. */
public final class PathTree {
  /** Documents whose keys are data would fill any cache. */
  private static final int MOST_KEYS = 4096;

  private static final Match NONE = new Match(new PathTree(DocumentPath.ROOT), false);

  private final DocumentPath path;
  private final Map<String, PathTree> children = new LinkedHashMap<>();
  private final Map<String, PathTree> byLooseName = new HashMap<>();
  private final Map<Integer, PathTree> elements = new HashMap<>();
  private final Map<String, Match> matches = new HashMap<>();
  private int[] columns = {};

  /**
   * Where a key leads.
   *
   * @param loose whether the key is spelt otherwise than the path, or holds several of its steps
   */
  public record Match(PathTree tree, boolean loose) {}

  private PathTree(DocumentPath path) {
    this.path = path;
  }

  /** The index of each path is its column. */
  public static PathTree of(List<DocumentPath> paths) {
    var root = new PathTree(DocumentPath.ROOT);
    for (int column = 0; column < paths.size(); column++) {
      PathTree node = root;
      for (String step : paths.get(column).steps()) {
        node = node.grow(step);
      }
      node.columns = IntStream.concat(IntStream.of(node.columns), IntStream.of(column)).toArray();
    }
    return root;
  }

  public DocumentPath path() {
    return path;
  }

  /** Where a key of an object leads; null if no path takes it. */
  public @Nullable Match member(String key) {
    Match match = matches.get(key);
    if (match == null) {
      match = search(key);
      if (matches.size() < MOST_KEYS) {
        matches.put(key, match);
      }
    }
    return match.tree() == NONE.tree() ? null : match;
  }

  /** Where a key leads that a path spells just so. */
  public @Nullable PathTree exactMember(String key) {
    return children.get(key);
  }

  public @Nullable PathTree element(int index) {
    return elements.get(index);
  }

  public boolean hasElements() {
    return !elements.isEmpty();
  }

  public boolean isLeaf() {
    return children.isEmpty();
  }

  /** The columns whose paths end here. */
  int[] columns() {
    return columns;
  }

  Map<String, PathTree> children() {
    return children;
  }

  private PathTree grow(String step) {
    PathTree child = children.computeIfAbsent(step, _ -> new PathTree(path.then(step)));
    byLooseName.putIfAbsent(DocumentPath.loose(step), child);
    if (DocumentPath.index(step) != DocumentPath.NO_INDEX) {
      elements.put(DocumentPath.index(step), child);
    }
    return child;
  }

  private Match search(String key) {
    PathTree exact = children.get(key);
    if (exact != null) {
      return new Match(exact, false);
    }
    PathTree found = alike(key);
    if (found == null && key.contains(".")) {
      found = this;
      for (String step : key.split("\\.", -1)) {
        found = found == null ? null : found.alike(step);
      }
    }
    return found == null ? NONE : new Match(found, true);
  }

  private @Nullable PathTree alike(String key) {
    return children.containsKey(key) ? children.get(key) : byLooseName.get(DocumentPath.loose(key));
  }
}

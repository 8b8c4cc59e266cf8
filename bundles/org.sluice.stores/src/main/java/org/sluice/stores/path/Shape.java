package org.sluice.stores.path;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.store.TargetColumn;

/** The nesting of the documents that an output writes. */
public sealed interface Shape {
  /** Numbers that would leave more gaps than this, as years do, are keys and not indexes. */
  int MOST_GAPS = 999;

  /** The value of a column, by its index. */
  record Value(int column) implements Shape {}

  /** An object, whose keys are in the order of the fields. */
  record Members(SequencedMap<String, Shape> members) implements Shape {}

  /** An array. */
  record Elements(List<Shape> elements) implements Shape {}

  /** A null before a later element. */
  record Gap() implements Shape {}

  /**
   * The object that has each column at the path of the same index.
   *
   * @throws PlanException if one path lies on another
   */
  static Members of(List<TargetColumn> columns, List<DocumentPath> paths) {
    return members(PathTree.of(paths), columns);
  }

  private static Members members(PathTree node, List<TargetColumn> columns) {
    var members = new LinkedHashMap<String, Shape>();
    node.children().forEach((key, child) -> members.put(key, of(child, columns)));
    return new Members(members);
  }

  private static Shape of(PathTree node, List<TargetColumn> columns) {
    int[] own = node.columns();
    if (own.length > 1 || (own.length == 1 && !node.isLeaf())) {
      throw conflict(node, columns);
    }
    if (own.length == 1) {
      return new Value(own[0]);
    }
    Members members = members(node, columns);
    var indexes =
        members.members().keySet().stream().mapToInt(DocumentPath::index).summaryStatistics();
    if (indexes.getMin() == DocumentPath.NO_INDEX
        || indexes.getMax() >= indexes.getCount() + MOST_GAPS) {
      return members;
    }
    return new Elements(
        IntStream.rangeClosed(0, indexes.getMax())
            .mapToObj(index -> members.members().getOrDefault(Integer.toString(index), new Gap()))
            .toList());
  }

  private static PlanException conflict(PathTree node, List<TargetColumn> columns) {
    Field first = columns.get(node.columns()[0]).field();
    String path = BadValue.quote(node.path().toString());
    if (node.columns().length > 1) {
      Field second = columns.get(node.columns()[1]).field();
      return new PlanException(
          second.at(),
          first.name().equals(second.name())
              ? "two fields are written to "
                  + path
                  + "; give one a name of its own, as in /FIELD=(name=value)"
              : "fields "
                  + first.name()
                  + " and "
                  + second.name()
                  + " are both written to "
                  + path);
    }
    PathTree inner = node.children().values().iterator().next();
    return new PlanException(
        first.at(),
        "field "
            + first.name()
            + " is written to "
            + path
            + ", which cannot also hold "
            + BadValue.quote(inner.path().toString()));
  }
}

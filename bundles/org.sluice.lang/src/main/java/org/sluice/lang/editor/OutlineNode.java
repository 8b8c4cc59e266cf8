package org.sluice.lang.editor;

import java.util.List;
import org.sluice.engine.plan.Span;

/**
 * A section or a statement in the outline.
 *
 * @param name the part of {@code whole} to select when the node is chosen
 */
public record OutlineNode(
    String label, String detail, Kind kind, Span whole, Span name, List<OutlineNode> children) {
  public OutlineNode {
    children = List.copyOf(children);
  }

  /** What the node stands for. */
  public enum Kind {
    INPUT,
    RECORD,
    ACTION,
    OUTPUT,
    FIELD,
    KEY,
    FILTER,
    CONDITION,
    INCLUDE,
    SETTING
  }
}

package org.sluice.ui.diagram.canvas;

import java.util.Set;
import org.sluice.flow.scene.Figure;
import org.sluice.flow.scene.Point;

/** What the mouse and the keys do to the figures of one kind of diagram. */
public interface Gestures {
  /** What it does to drag a figure. */
  enum Drag {
    SCROLL,
    MOVE,
    LINK
  }

  /** The id is empty if nothing is selected. */
  void selected(String id);

  /** The ids of the figures to highlight with a selected one. With none, no figure is dimmed. */
  Set<String> pathThrough(String id);

  /** A double click, or Enter. */
  void open(Figure figure);

  Drag dragOf(Figure figure);

  /** Whether a link can start here, which the figure then shows by a handle. */
  boolean startsLinks(Figure figure);

  boolean canLink(Figure from, Figure to);

  /** Adds a link that {@link #canLink} allows. */
  void link(Figure from, Figure to);

  /** Moves a figure whose drag is {@link Drag#MOVE}. */
  default void move(Figure figure, Point corner) {}
}

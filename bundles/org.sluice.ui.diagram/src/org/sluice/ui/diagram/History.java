package org.sluice.ui.diagram;

/** The state of an editor's undo history, and the ways through it. */
public record History(boolean canUndo, boolean canRedo, Runnable undo, Runnable redo) {
  public static final History NONE = new History(false, false, () -> {}, () -> {});
}

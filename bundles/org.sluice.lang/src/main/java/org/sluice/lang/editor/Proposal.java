package org.sluice.lang.editor;

import org.sluice.engine.plan.Span;

/**
 * A way to go on typing.
 *
 * @param detail a few words to show beside the label, such as a field's type
 * @param replaces what has been typed of it
 * @param caret where in {@code text} typing goes on
 */
public record Proposal(
    String label, String detail, String help, Kind kind, Span replaces, String text, int caret) {

  /** What is proposed. */
  public enum Kind {
    STATEMENT,
    ATTRIBUTE,
    KEYWORD,
    TYPE,
    FUNCTION,
    FIELD,
    CONDITION,
    ALIAS,
    FILE,
    CONNECTION,
    TABLE
  }
}

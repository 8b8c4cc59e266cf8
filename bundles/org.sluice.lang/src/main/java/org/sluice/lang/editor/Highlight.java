package org.sluice.lang.editor;

/** A stretch of text to colour. */
public record Highlight(int offset, int length, Kind kind) {

  /** What the text is. */
  public enum Kind {
    STATEMENT,
    ATTRIBUTE,
    KEYWORD,
    TYPE,
    FUNCTION,
    FIELD,
    STRING,
    PATH,
    NUMBER,
    VARIABLE,
    COMMENT
  }
}

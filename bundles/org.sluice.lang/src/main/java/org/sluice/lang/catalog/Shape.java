package org.sluice.lang.catalog;

/** What follows a statement's word. It decides the lexer's mode. */
public enum Shape {
  /** Nothing: {@code /SORT}. */
  FLAG(""),
  /** One word, number or string: {@code /CHARSET=ISO-8859-1}. */
  VALUE("=value"),
  /** One path, in which a backslash is no escape: {@code /OUTFILE=out\a.txt}. */
  PATH("=path"),
  /** Paths, with or without parentheses: {@code /INFILE=a.txt, b.txt}. */
  PATHS("=path, ..."),
  /** Items, whose parentheses may be left out: {@code /KEY=(a, DESCENDING)}. */
  LIST("=(...)"),
  /** Expressions: {@code /HEADREC="By %s", USER}. */
  EXPRESSIONS("=\"text\""),
  /** {@code /OMIT WHERE a EQ 1} or {@code /OMIT=(CONDITION=name)}. */
  FILTER(" WHERE condition"),
  /** {@code /JOIN LEFT_OUTER a b WHERE a.k EQ b.k}. */
  JOIN(" left right WHERE condition"),
  /** {@code /SUM total FROM amount BREAK shop}. */
  AGGREGATE(" name FROM value");

  private final String usage;

  Shape(String usage) {
    this.usage = usage;
  }

  /** How the rest of such a statement is written, for messages and help. */
  public String usage() {
    return usage;
  }

  /** Whether a first parenthesis opens a list of items rather than an expression. */
  public boolean hasList() {
    return this != FLAG && this != JOIN && this != AGGREGATE;
  }
}

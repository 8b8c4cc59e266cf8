package org.sluice.lang;

/** What a script is compiled for. */
public enum Mode {
  /** To be run: every variable must be set. */
  RUN,
  /** To be checked or edited: a variable that is not set is a warning, and leaves no plan. */
  CHECK,
  /** As {@link #CHECK}, but leaks are only in the sketch, so that a plan can be previewed. */
  DESIGN,
  /** Only the file's own syntax and words: nothing is included, and no name is resolved. */
  SYNTAX_ONLY
}

package org.sluice.lang.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/** The place of one statement in a job, and what is to happen there. */
final class StatementPlace {
  /** What becomes of the statement. */
  enum Fate {
    KEPT,
    REPLACED,
    /** It goes with the comment on its line. */
    REMOVED,
    /** It goes with the comments above it too. */
    CUT
  }

  private final Section section;
  private final Statement statement;
  private final Lines lines;
  private final List<Passage> followers = new ArrayList<>();
  private Fate fate = Fate.KEPT;
  private @Nullable StatementText replacement;

  StatementPlace(Section section, Statement statement, @Nullable Statement previous) {
    this.section = section;
    this.statement = statement;
    this.lines = new Lines(statement, previous);
  }

  Section section() {
    return section;
  }

  Statement statement() {
    return statement;
  }

  Lines lines() {
    return lines;
  }

  /** What is inserted after the statement. */
  List<Passage> followers() {
    return followers;
  }

  Fate fate() {
    return fate;
  }

  void setFate(Fate other) {
    fate = other;
  }

  boolean stays() {
    return fate == Fate.KEPT || fate == Fate.REPLACED;
  }

  StatementText text() {
    return replacement != null ? replacement : StatementText.of(statement);
  }

  void replace(StatementText text) {
    if (!text.toString().equals(text().toString())) {
      replacement = text;
      fate = Fate.REPLACED;
    }
  }
}

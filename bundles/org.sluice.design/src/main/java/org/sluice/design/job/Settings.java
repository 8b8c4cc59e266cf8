package org.sluice.design.job;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.ScriptEdits;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Reads and writes the statements that hold one value, as a user types it. */
final class Settings {
  private static final Set<StatementKind> ALWAYS_QUOTED =
      EnumSet.of(StatementKind.NULL_STR, StatementKind.DECIMAL_POINT, StatementKind.QUERY);

  private Settings() {}

  /** Empty without a statement. */
  static String typed(@Nullable Statement statement) {
    return statement == null || statement.value() instanceof Term.Missing
        ? ""
        : Quoting.typed(statement.value().head());
  }

  /** An empty value removes the statement. */
  static void set(ScriptEdits edits, Section section, StatementKind kind, String value) {
    Statement old = section.first(kind);
    edits.in(section).set(kind, value.isEmpty() ? null : statement(kind, spell(kind, value), old));
  }

  /** A statement with a new first value, in which the old one's variables stay variables. */
  static StatementText statement(StatementKind kind, String spelt, @Nullable Statement old) {
    return old == null
        ? StatementText.of(kind.keyword() + "=" + spelt)
        : StatementText.of(old).withSubject(Quoting.keepingVariables(spelt, old.value().head()));
  }

  private static String spell(StatementKind kind, String value) {
    if (kind.shape() == Shape.PATH) {
      return Quoting.path(value);
    }
    boolean plain = kind.shape() == Shape.VALUE && !ALWAYS_QUOTED.contains(kind);
    return plain && value.matches("[\\w.%-]+") ? value : Quoting.string(value);
  }
}

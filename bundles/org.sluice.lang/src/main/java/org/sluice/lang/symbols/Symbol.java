package org.sluice.lang.symbols;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Span;
import org.sluice.lang.syntax.Statement;

/**
 * What a name stands for.
 *
 * @param declarations where the name is given: several places for a field that several inputs have,
 *     and none for an alias that comes from a file's name
 * @param statement the statement that defines it
 * @param field a field's plan; null if its definition has an error
 */
public record Symbol(
    Kind kind, String name, List<Span> declarations, Statement statement, @Nullable Field field) {

  /** The kinds of things that have names. */
  public enum Kind {
    FIELD,
    ALIAS,
    CONDITION
  }

  /** The declarations, or if the name is only implied, the statement that implies it. */
  public List<Span> origins() {
    return declarations.isEmpty() ? List.of(statement.at()) : declarations;
  }

  /** The same name for a copy of the field, such as the one in {@code /INREC}. */
  public Symbol standingFor(@Nullable Field copy) {
    return new Symbol(kind, name, declarations, statement, copy);
  }
}

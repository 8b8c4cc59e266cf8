package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.DataType;
import org.sluice.lang.edit.UnwritableException;

/**
 * What a rule does to any field. Its paths are relative: in a library to the library's folder, and
 * on the way into a script to the script's.
 */
public sealed interface Recipe permits FunctionCall, SetFile, TableLookup, ValueRange {
  /** As a search field, the field that the rule is applied to. */
  String OWN_FIELD = "";

  RuleKind kind();

  /** Whether a field of this type can take it. */
  boolean fits(DataType type);

  /**
   * An expression or, if {@link #isSet}, the {@code SET} attribute.
   *
   * @param field the name of the field that it is applied to, as the script spells it
   * @throws UnwritableException if no script can hold one of its paths or names
   */
  String spell(String field);

  /** Says what is missing, or what neither a script nor a library should hold. */
  Optional<String> flaw();

  default boolean isSet() {
    return true;
  }

  /** Whether the result is text, whatever the field was. */
  default boolean givesText() {
    return false;
  }

  /** The field that a set is searched for; null if there is no search. */
  default @Nullable String searchField() {
    return null;
  }

  /** The same with another search field, if it has one. */
  default Recipe searching(String field) {
    return this;
  }

  /** The same with paths that start at another folder. */
  default Recipe moved(Path from, Path to) {
    return this;
  }
}

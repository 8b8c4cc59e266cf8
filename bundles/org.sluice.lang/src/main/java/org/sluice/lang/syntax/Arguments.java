package org.sluice.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.lexer.Token;

/**
 * What follows a statement's word.
 *
 * @param items what stands between the commas, except for a set
 * @param set the parts of a field's SET, in script order
 * @param words the options and sides of a join
 */
public record Arguments(
    List<Item> items, List<SetPart> set, List<Token> words, List<Clause> clauses) {

  static final Arguments NONE = new Arguments(List.of(), List.of(), List.of(), List.of());

  /** {@code value} or {@code name=value}. */
  public record Item(@Nullable Token name, Term value) {
    public Token head() {
      return name != null ? name : value.head();
    }
  }

  /** WHERE, FROM, BREAK or RUNNING; only the last may lack its value. */
  public record Clause(Token keyword, @Nullable Term value) {}

  /** One of the parts of {@code SET="path" [keys] DEFAULT="x"}. */
  public sealed interface SetPart {
    Token head();

    /** SET with a path, or else with entries in braces. */
    record From(Token head, @Nullable Token selection, @Nullable Token path, List<Term> entries)
        implements SetPart {}

    /** The keys in brackets. */
    record Keys(Token head, List<Term> keys) implements SetPart {}

    /** An option such as {@code SELECT=ROW[2]}, in which 2 is the column. */
    record Option(Token head, Term value, @Nullable Token column) implements SetPart {}
  }
}

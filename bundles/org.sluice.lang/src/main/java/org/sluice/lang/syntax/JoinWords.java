package org.sluice.lang.syntax;

import java.util.ArrayList;
import java.util.List;
import org.sluice.lang.lexer.Token;

/**
 * The words of a join, sorted out.
 *
 * @param sides the aliases of the left and the right input; fewer if the statement lacks them
 */
public record JoinWords(List<Token> options, List<Token> sides) {

  /** Reads from the end, as an input may well be named {@code inner} or {@code only}. */
  public static JoinWords of(List<Token> words) {
    var options = new ArrayList<>(words);
    var sides = new ArrayList<Token>();
    while (sides.size() < 2 && !options.isEmpty()) {
      sides.addFirst(options.removeLast());
      if (!options.isEmpty() && options.getLast().spells("NOT_SORTED")) {
        options.removeLast();
      }
    }
    return new JoinWords(List.copyOf(options), List.copyOf(sides));
  }
}

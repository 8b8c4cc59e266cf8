package org.sluice.lang.editor;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.function.Parameter;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;

/** Proposes the words that the catalog lists for the argument of a function at the caret. */
final class ArgumentProposals {
  private final Caret caret;
  private final List<Parameter> parameters;

  ArgumentProposals(Caret caret) {
    this.caret = caret;
    this.parameters = parametersAt(caret);
  }

  /** Whether nothing but one of the words can stand here. */
  boolean isChoiceDue() {
    return !parameters.isEmpty() && parameters.stream().noneMatch(each -> each.choices().isEmpty());
  }

  void addTo(Proposals proposals) {
    for (Parameter parameter : parameters) {
      for (String word :
          parameter.choices().isEmpty() ? parameter.suggestions() : parameter.choices()) {
        String text = caret.token().isQuoted() ? word : Literals.quote(word);
        // A prefix such as "env:" is typed on from inside its quotes.
        boolean goesOn = word.endsWith(":") && !caret.token().isQuoted();
        proposals.addText(
            Proposal.Kind.KEYWORD, word, parameter.name(), text, text.length() - (goesOn ? 1 : 0));
      }
    }
  }

  /** One from each form of the function that has so many; none outside a call. */
  private static List<Parameter> parametersAt(Caret caret) {
    List<Token> tokens = caret.phrase().tokens();
    int argument = 0;
    int depth = 0;
    int index = caret.index();
    while (depth >= 0 && --index > 0) {
      Token token = tokens.get(index);
      depth -= token.kind().depthChange();
      argument += depth == 0 && token.is(TokenKind.COMMA) ? 1 : 0;
    }
    var parameters = new ArrayList<Parameter>();
    if (depth < 0) {
      for (FunctionSpec function : Functions.named(tokens.get(index - 1).text())) {
        if (argument < function.parameters().size() || function.repeated() > 0) {
          parameters.add(function.parameter(argument));
        }
      }
    }
    return parameters;
  }
}

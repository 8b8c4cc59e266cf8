package org.sluice.lang.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.lexer.Token;

/** An expression as it is written, with its names not yet resolved. */
public sealed interface Term {

  /** The token that a message about this term points at. */
  Token head();

  default Span at() {
    return head().span();
  }

  /** A field or a named condition. */
  record Name(Token head) implements Term {}

  /** A string, a number, a path or a plain value. */
  record Literal(Token head) implements Term {}

  /** A function and its arguments. */
  record Call(Token head, List<Term> arguments) implements Term {}

  /** NOT or a sign, and what it applies to. */
  record Prefixed(Token head, Term operand) implements Term {}

  /** Operands with operators of one precedence between them, applied from the left. */
  record Chain(List<Term> operands, List<Token> operators) implements Term {
    @Override
    public Token head() {
      return operators.getFirst();
    }
  }

  /** {@code IF ... THEN ... ELSE IF ... THEN ... ELSE ...} */
  record Choice(Token head, List<Branch> branches, @Nullable Term otherwise) implements Term {}

  /** One {@code IF ... THEN ...} of a choice. */
  record Branch(Term condition, Term value) {}

  /** What a syntax error, which has been reported, left out near this token. */
  record Missing(Token head) implements Term {}
}

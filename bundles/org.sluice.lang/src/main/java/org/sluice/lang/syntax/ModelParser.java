package org.sluice.lang.syntax;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.CommonTokenStream;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.MismatchedTokenException;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.TokenSource;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.Limits;
import org.sluice.lang.xtext.model.StatementNode;

/**
 * Runs the generated parser over the tokens of one statement. After an error it skips to the
 * statement's next item, so each item has one error at most.
 */
final class ModelParser extends NodelessParser {
  /** More than the rules that one level of nesting passes through. */
  private static final int RULES_PER_LEVEL = 11;

  /** After so many errors, the rest of a statement is not worth reading. */
  private static final int MOST_SLIPS = 10;

  private static final Map<TokenKind, Integer> TYPES = new EnumMap<>(TokenKind.class);
  private static final Map<Integer, TokenKind> KINDS = new HashMap<>();

  static {
    for (TokenKind kind : TokenKind.values()) {
      int type = List.of(tokenNames).indexOf("RULE_" + kind);
      if (type >= 0) {
        TYPES.put(kind, type);
        KINDS.put(type, kind);
      }
    }
  }

  private final CommonTokenStream stream = new CommonTokenStream();
  private Consumer<Slip> slips = _ -> {};
  private int slipCount;
  private int resumedAt;
  private int ruleDepth;

  /**
   * Where the tokens stop fitting the grammar.
   *
   * @param index of the token that does not fit; past the last if they end too soon
   * @param expected null if no single token would have
   */
  record Slip(int index, @Nullable TokenKind expected, boolean endWasExpected) {}

  /** Returns as much of the model as could be read. */
  StatementNode parse(List<Token> tokens, Consumer<Slip> onSlip) {
    slips = onSlip;
    slipCount = 0;
    resumedAt = -1;
    ruleDepth = 0;
    stream.setTokenSource(new Terminals(tokens.iterator()));
    setTokenStream(stream);
    try {
      return (StatementNode) entryRuleStatementNode();
    } catch (RecognitionException e) {
      throw new IllegalStateException("every rule recovers from its own errors", e);
    }
  }

  /** The lexer's token behind the value of a terminal in the model. */
  static Token token(Object terminal) {
    return ((Terminal) terminal).token;
  }

  @Override
  protected void enterRule() {
    if (++ruleDepth > (Limits.NESTING + 1) * RULES_PER_LEVEL) {
      throw new TooDeepException();
    }
  }

  @Override
  protected void leaveRule() {
    ruleDepth--;
  }

  /** Guessing at a missing or surplus token would bring errors of its own. */
  @Override
  protected Object recoverFromMismatchedToken(IntStream tokens, int type, BitSet follow)
      throws RecognitionException {
    throw new MismatchedTokenException(type, tokens);
  }

  @Override
  public void recover(IntStream tokens, RecognitionException error) {
    leaveRule();
    if (tokens.index() != resumedAt) {
      int expected = error instanceof MismatchedTokenException e ? e.expecting : 0;
      slips.accept(new Slip(tokens.index(), KINDS.get(expected), expected == EOF));
      slipCount++;
    }
    while (!resumesAt(tokens.LA(1))) {
      tokens.consume();
    }
    resumedAt = tokens.index();
  }

  private boolean resumesAt(int type) {
    boolean endsItem = type == RULE_LIST_COMMA || type == RULE_LIST_CLOSE;
    return type == EOF || (endsItem && slipCount < MOST_SLIPS);
  }

  private record Terminals(Iterator<Token> tokens) implements TokenSource {
    @Override
    public CommonToken nextToken() {
      return tokens.hasNext() ? new Terminal(tokens.next()) : new CommonToken(EOF);
    }

    @Override
    public String getSourceName() {
      return "statement";
    }
  }

  private static final class Terminal extends CommonToken {
    private static final long serialVersionUID = 1;

    private final transient Token token;

    Terminal(Token token) {
      super(requireNonNull(TYPES.get(token.kind())));
      this.token = token;
    }
  }
}

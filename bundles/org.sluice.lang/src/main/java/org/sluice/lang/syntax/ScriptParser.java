package org.sluice.lang.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.LimitException;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.Limits;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.xtext.model.StatementNode;

/** Parses a file. A statement with a mistake gets its error, and is kept as far as it was read. */
public final class ScriptParser {
  private final Diagnostics diagnostics;
  private final ModelParser parser = new ModelParser();

  private ScriptParser(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Loads the grammar, which is most of what the first parse costs. */
  public static void loadGrammar() {
    GrammarLoader.access();
  }

  /** Reports syntax errors, and mutes their statements against errors that would follow. */
  public static Script parse(SourceText source, Diagnostics diagnostics) {
    if (source.text().length() > Limits.SCRIPT_SIZE) {
      return refuse(
          source, Diagnostic.error(source.span(0, 0), Limits.SCRIPT_TOO_LARGE), diagnostics);
    }
    var lexer = new Lexer(source);
    try {
      List<Phrase> phrases = lexer.remainingWithinLimits();
      return new Script(
          source, new ScriptParser(diagnostics).statements(phrases), lexer.comments(), false);
    } catch (LimitException e) {
      return refuse(source, Diagnostic.error(e.at(), requireNonNull(e.getMessage())), diagnostics);
    }
  }

  private static Script refuse(SourceText source, Diagnostic reason, Diagnostics diagnostics) {
    diagnostics.add(reason);
    return new Script(source, List.of(), List.of(), true);
  }

  private List<Statement> statements(List<Phrase> phrases) {
    var statements = new ArrayList<Statement>();
    boolean afterMistake = false;
    for (Phrase phrase : phrases) {
      phrase.mistakes().forEach(diagnostics::add);
      StatementKind kind = phrase.kind();
      if (kind != null) {
        statements.add(statement(kind, phrase));
      } else if (phrase.first().is(TokenKind.STRAY) && !afterMistake) {
        diagnostics.error(
            phrase.span(),
            "expected a statement, which starts with /; to continue one, end the line before with"
                + " \\, and for a comment, start with #");
      }
      afterMistake = kind == null || statements.getLast().damaged();
      if (diagnostics.isFull()) {
        break;
      }
    }
    return List.copyOf(statements);
  }

  private Statement statement(StatementKind kind, Phrase phrase) {
    var errors = new ArrayList<Diagnostic>();
    Arguments arguments = arguments(kind, phrase, errors);
    boolean damaged = !phrase.mistakes().isEmpty();
    if (!damaged) {
      Diagnostic malformed = errors.isEmpty() ? Forms.check(kind, phrase, arguments) : null;
      if (malformed != null) {
        errors.add(malformed);
      }
      errors.forEach(diagnostics::add);
      damaged = !errors.isEmpty();
    }
    if (damaged) {
      diagnostics.mute(phrase.span());
    }
    phrase.tokens().forEach(this::warnIfCutByComment);
    List<Attribute> attributes = new AttributeReader(kind, diagnostics).read(arguments);
    return new Statement(kind, phrase, arguments, attributes, damaged);
  }

  /** {@code /OUTFILE=list#1.txt} would replace the file {@code list}. */
  private void warnIfCutByComment(Token token) {
    boolean unquoted = (token.is(TokenKind.PATH) || token.is(TokenKind.TEXT)) && !token.isQuoted();
    if (unquoted && token.source().text().startsWith("#", token.end())) {
      diagnostics.warning(
          token.source().span(token.end(), token.end() + 1),
          "this # starts a comment; if it is part of the "
              + (token.is(TokenKind.PATH) ? "path" : "value")
              + ", put that in quotes");
    }
  }

  private Arguments arguments(StatementKind kind, Phrase phrase, List<Diagnostic> errors) {
    try {
      StatementNode model =
          parser.parse(
              phrase.tokens(), slip -> errors.add(SyntaxErrors.explain(kind, phrase, slip)));
      return new TreeBuilder(phrase.first()).arguments(model);
    } catch (TooDeepException e) {
      errors.add(Diagnostic.error(phrase.first().span(), Limits.TOO_DEEP));
      return Arguments.NONE;
    }
  }
}

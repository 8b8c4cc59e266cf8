package org.sluice.lang.editor;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.symbols.SymbolTable;

/** Explains the word under the pointer. */
final class Hovers {
  private static final int LONGEST_DEFINITION = 400;

  private Hovers() {}

  static @Nullable Hover at(Project project, int offset) {
    Caret caret = Caret.at(project.edited(), offset);
    if (caret == null) {
      return null;
    }
    Token token = caret.token();
    Entry entry = caret.entry();
    if (entry != null) {
      return of(token, entry);
    }
    if (token.is(TokenKind.FUNCTION)) {
      return ofFunction(token);
    }
    SymbolTable.Occurrence occurrence =
        token.kind().endsOperand() || token.is(TokenKind.LABEL) || token.is(TokenKind.JOIN_WORD)
            ? project.occurrenceAt(offset)
            : null;
    if (occurrence != null && occurrence.at().offset() >= token.start()) {
      return of(occurrence.at(), occurrence.symbol());
    }
    return token.spells(Words.SEQUENCER.name()) ? of(token, Words.SEQUENCER) : null;
  }

  private static Hover of(Token token, Entry entry) {
    return new Hover(token.span(), Descriptions.title(entry), entry.help());
  }

  private static @Nullable Hover ofFunction(Token name) {
    List<FunctionSpec> forms = Functions.named(name.text());
    return forms.isEmpty()
        ? null
        : new Hover(
            name.span(),
            forms.stream().map(FunctionSpec::signature).collect(Collectors.joining(" or ")),
            forms.stream().map(Descriptions::help).collect(Collectors.joining("\n\n")));
  }

  private static Hover of(Span at, Symbol symbol) {
    String text = Descriptions.origin(symbol);
    Phrase definition = symbol.statement().phrase();
    if (symbol.kind() != Symbol.Kind.ALIAS && definition.span().length() <= LONGEST_DEFINITION) {
      text += "\n" + definition.first().source().text(definition.span());
    }
    return new Hover(at, symbol.name() + ": " + Descriptions.type(symbol), text);
  }
}

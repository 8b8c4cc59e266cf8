package org.sluice.lang.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Word;
import org.sluice.lang.editor.Highlight.Kind;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;

/** Tells what each token is, for colouring. */
final class Highlighter {
  private final List<Highlight> highlights = new ArrayList<>();

  private Highlighter() {}

  static List<Highlight> highlights(SourceText source) {
    var highlighter = new Highlighter();
    var lexer = new Lexer(source);
    for (Phrase phrase : lexer.remaining()) {
      for (int i = 0; i < phrase.tokens().size(); i++) {
        highlighter.add(new Caret(phrase, i));
      }
    }
    lexer
        .comments()
        .forEach(comment -> highlighter.add(comment.start(), comment.end(), Kind.COMMENT));
    highlighter.highlights.sort(Comparator.comparingInt(Highlight::offset));
    return List.copyOf(highlighter.highlights);
  }

  private void add(Caret caret) {
    Kind kind = kind(caret);
    if (kind == null) {
      return;
    }
    int start = caret.token().start();
    for (Literals.Variable variable : Literals.variables(caret.token())) {
      add(start, variable.start(), kind);
      add(variable.start(), variable.end(), Kind.VARIABLE);
      start = variable.end();
    }
    add(start, caret.token().end(), kind);
  }

  private void add(int start, int end, Kind kind) {
    if (end > start) {
      highlights.add(new Highlight(start, end - start, kind));
    }
  }

  private static @Nullable Kind kind(Caret caret) {
    Entry entry = caret.entry();
    if (entry != null) {
      return switch (entry) {
        case StatementKind _ -> Kind.STATEMENT;
        case AttributeKind _ -> Kind.ATTRIBUTE;
        case TypeName _ -> Kind.TYPE;
        case Word _, ProcessKind _ ->
            caret.token().is(TokenKind.SET_OPTION) ? Kind.ATTRIBUTE : Kind.KEYWORD;
      };
    }
    return switch (caret.token().kind()) {
      case STATEMENT -> Kind.STATEMENT;
      case FUNCTION -> Kind.FUNCTION;
      case STRING -> Kind.STRING;
      case PATH -> Kind.PATH;
      case NUMBER, RANGE -> Kind.NUMBER;
      case TEXT -> plainValue(caret);
      case WORD, LABEL, JOIN_WORD -> caret.slot() == Slot.ATTRIBUTE ? Kind.ATTRIBUTE : Kind.FIELD;
      default -> null;
    };
  }

  private static Kind plainValue(Caret caret) {
    if (caret.slot() == Slot.NEW_NAME) {
      return Kind.FIELD;
    }
    return Character.isDigit(caret.token().text().charAt(0)) ? Kind.NUMBER : Kind.STRING;
  }
}

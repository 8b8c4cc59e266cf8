package org.sluice.lang.editor;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Vocabulary;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.JoinWords;

/** A token with its statement. */
record Caret(Phrase phrase, int index) {

  /** The token that holds the character at an offset; null in blanks and comments. */
  static @Nullable Caret at(SourceText source, int offset) {
    var lexer = new Lexer(source);
    for (Phrase phrase = lexer.next(); phrase != null; phrase = lexer.next()) {
      List<Token> tokens = phrase.tokens();
      for (int i = 0; i < tokens.size(); i++) {
        if (offset < tokens.get(i).end()) {
          return offset < tokens.get(i).start() ? null : new Caret(phrase, i);
        }
      }
    }
    return null;
  }

  Token token() {
    return phrase.tokens().get(index);
  }

  Slot slot() {
    return Slot.of(phrase, index);
  }

  /** In upper case, the attribute or option whose value the token is; else empty. */
  String assignedTo() {
    List<Token> tokens = phrase.tokens();
    boolean assigned =
        index > 2 && tokens.get(index - 1).is(TokenKind.EQUALS) && slot() == Slot.OTHER;
    return assigned ? tokens.get(index - 2).word() : "";
  }

  /** The word of the language that the token is in this place; null for anything else. */
  @Nullable Entry entry() {
    Token token = token();
    return switch (token.kind()) {
      case STATEMENT -> StatementKind.ALL.find(token.text().replace("/", ""));
      case SET -> AttributeKind.SET;
      case IF, NOT -> Words.PREFIXES.find(token.text());
      case AND, OR, THEN, ELSE, ELSE_IF -> Words.CONNECTIVES.find(token.text());
      case COMPARISON -> Words.COMPARISONS.find(token.text());
      case CLAUSE, RUNNING -> Words.CLAUSES.find(token.text());
      case SET_OPTION -> Words.SET_OPTIONS.find(token.text());
      case SELECTION -> Words.SELECTIONS.find(token.text());
      case JOIN_WORD -> isJoinSide() ? null : Words.JOIN_OPTIONS.find(token.text());
      case WORD, LABEL, TEXT -> entryInSlot(token.text());
      default -> null;
    };
  }

  private boolean isJoinSide() {
    List<Token> words =
        phrase.tokens().stream().filter(each -> each.is(TokenKind.JOIN_WORD)).toList();
    return JoinWords.of(words).sides().contains(token());
  }

  private @Nullable Entry entryInSlot(String word) {
    return switch (slot()) {
      case ATTRIBUTE -> {
        Entry attribute = attributes().find(word);
        yield attribute != null ? attribute : TypeName.ALL.find(word);
      }
      case TYPE -> TypeName.ALL.find(word);
      case SELECTION -> Words.SELECTIONS.find(word);
      case SEARCH -> Words.COMPARISONS.find(word);
      case CAPTION_ARGUMENT -> Words.CAPTION_ARGUMENTS.find(word);
      case PROCESS -> ProcessKind.ALL.find(word);
      default -> null;
    };
  }

  /** Those of the statement, when the slot is an attribute's. */
  Vocabulary<AttributeKind> attributes() {
    return requireNonNull(AttributeKind.of(requireNonNull(phrase.kind())));
  }
}

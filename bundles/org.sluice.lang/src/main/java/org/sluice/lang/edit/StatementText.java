package org.sluice.lang.edit;

import static org.sluice.lang.catalog.AttributeKind.CDEF;
import static org.sluice.lang.catalog.AttributeKind.DESCENDING;
import static org.sluice.lang.catalog.AttributeKind.EXT_FIELD;
import static org.sluice.lang.catalog.AttributeKind.FORMAT;
import static org.sluice.lang.catalog.AttributeKind.FRAME;
import static org.sluice.lang.catalog.AttributeKind.IF;
import static org.sluice.lang.catalog.AttributeKind.JDEF;
import static org.sluice.lang.catalog.AttributeKind.MAX_SIZE;
import static org.sluice.lang.catalog.AttributeKind.MDEF;
import static org.sluice.lang.catalog.AttributeKind.MIN_SIZE;
import static org.sluice.lang.catalog.AttributeKind.ODEF;
import static org.sluice.lang.catalog.AttributeKind.POSITION;
import static org.sluice.lang.catalog.AttributeKind.PRECISION;
import static org.sluice.lang.catalog.AttributeKind.RANDOM;
import static org.sluice.lang.catalog.AttributeKind.ROWID;
import static org.sluice.lang.catalog.AttributeKind.SDEF;
import static org.sluice.lang.catalog.AttributeKind.SEPARATOR;
import static org.sluice.lang.catalog.AttributeKind.SET;
import static org.sluice.lang.catalog.AttributeKind.SIZE;
import static org.sluice.lang.catalog.AttributeKind.TYPE;
import static org.sluice.lang.catalog.AttributeKind.XDEF;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Vocabulary;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.ScriptParser;
import org.sluice.lang.syntax.Statement;

/**
 * The text of one statement, with changes to its items that leave every other character alone.
 * Values are given and taken as the script spells them, quotes included.
 */
public final class StatementText {
  /** The order in which attributes are written. Any other goes last. */
  private static final List<AttributeKind> ORDER =
      List.of(
          DESCENDING,
          TYPE,
          FORMAT,
          POSITION,
          SIZE,
          PRECISION,
          SEPARATOR,
          FRAME,
          CDEF,
          EXT_FIELD,
          ODEF,
          JDEF,
          XDEF,
          MDEF,
          SDEF,
          IF,
          SET,
          ROWID,
          RANDOM,
          MIN_SIZE,
          MAX_SIZE);

  private final Phrase phrase;
  private final List<Item> items = new ArrayList<>();

  /** What stands between two commas. The kind is null for a subject and for an unknown word. */
  private record Item(@Nullable AttributeKind kind, List<Token> tokens) {
    int start() {
      return tokens.getFirst().start();
    }

    int end() {
      return tokens.getLast().end();
    }

    /** A bare type is its own value. */
    Token value() {
      return tokens.get(tokens.size() > 2 && tokens.getFirst().is(TokenKind.LABEL) ? 2 : 0);
    }
  }

  private StatementText(Phrase phrase) {
    this.phrase = phrase;
    List<Token> tokens = phrase.tokens();
    int start = 1;
    for (int i = 1; i <= tokens.size(); i++) {
      boolean last = i == tokens.size() || isClause(tokens.get(i));
      if (last || isPunctuation(i)) {
        addItem(tokens.subList(start, i));
        start = i + 1;
      }
      if (last) {
        break;
      }
    }
  }

  public static StatementText of(Statement statement) {
    return new StatementText(statement.phrase());
  }

  /** Takes text that is known to be one statement. */
  public static StatementText of(String text) {
    return new StatementText(Objects.requireNonNull(new Lexer(sourceOf(text)).next()));
  }

  /**
   * Takes a statement that holds something a user typed.
   *
   * @throws UnwritableException unless it is one statement with sound syntax
   */
  public static StatementText checked(String text) {
    var diagnostics = new Diagnostics();
    List<Statement> statements = ScriptParser.parse(sourceOf(text), diagnostics).statements();
    for (Diagnostic found : diagnostics.toList()) {
      if (found.isError()) {
        throw new UnwritableException(found.sentence());
      }
    }
    if (statements.size() != 1 || !of(statements.getFirst()).toString().equals(text.strip())) {
      throw new UnwritableException("Leave out the comment or the statement that follows.");
    }
    return of(statements.getFirst());
  }

  public StatementKind kind() {
    return Objects.requireNonNull(phrase.kind());
  }

  /** The first item, such as {@code TOTAL=a * b}; empty if there is none. */
  public String subject() {
    return items.isEmpty() ? "" : text(items.getFirst().start(), items.getFirst().end());
  }

  public StatementText withSubject(String subject) {
    return items.isEmpty()
        ? of(kind().keyword() + "=" + subject)
        : replace(items.getFirst().start(), items.getFirst().end(), subject);
  }

  public int itemCount() {
    return items.size();
  }

  /** What follows WHERE, FROM, BREAK or RUNNING; null if the statement lacks that word. */
  public @Nullable String clause(String word) {
    List<Token> rest =
        phrase.tokens().stream().dropWhile(each -> !isClause(each) || !each.spells(word)).toList();
    List<Token> value =
        rest.stream()
            .skip(1)
            .dropWhile(each -> each.is(TokenKind.EQUALS))
            .takeWhile(each -> !isClause(each))
            .toList();
    if (value.isEmpty()) {
      return rest.isEmpty() ? null : "";
    }
    return text(value.getFirst().start(), value.getLast().end());
  }

  public boolean has(AttributeKind kind) {
    return find(kind) != null;
  }

  /** What follows an attribute's {@code =}; empty if the statement lacks the attribute. */
  public String value(AttributeKind kind) {
    Item item = find(kind);
    return item == null ? "" : text(item.value().start(), item.end());
  }

  /** The same, as a user types it. */
  public String typed(AttributeKind kind) {
    Item item = find(kind);
    return item == null ? "" : Quoting.typed(item.value());
  }

  /** The whole text of the attributes of some kinds, with commas between them. */
  public String items(Collection<AttributeKind> kinds) {
    return items.stream()
        .filter(item -> item.kind() != null && kinds.contains(item.kind()))
        .map(item -> text(item.start(), item.end()))
        .collect(Collectors.joining(", "));
  }

  /** Changes or adds an attribute that has a value. An empty value removes it. */
  public StatementText with(AttributeKind kind, String value) {
    Item item = find(kind);
    if (value.isEmpty()) {
      return without(kind);
    }
    return item == null
        ? withItem(kind, kind + "=" + value)
        : replace(item.value().start(), item.end(), value);
  }

  /** Adds or removes an attribute that has no value. */
  public StatementText with(AttributeKind flag, boolean present) {
    if (present == has(flag)) {
      return this;
    }
    return present ? withItem(flag, flag.name()) : without(flag);
  }

  /** Adds an item at the place where attributes of a kind are written. */
  public StatementText withItem(AttributeKind kind, String text) {
    Item before = items.getFirst();
    for (Item item : items) {
      before = item.kind() != null && rank(item.kind()) <= rank(kind) ? item : before;
    }
    String head = text(items.getFirst().start(), before.end()) + ", " + text;
    String list = head + text(before.end(), items.getLast().end());
    boolean enclosed = phrase.has(TokenKind.LIST_OPEN);
    return replace(
        items.getFirst().start(), items.getLast().end(), enclosed ? list : "(" + list + ")");
  }

  public StatementText without(Collection<AttributeKind> kinds) {
    StatementText rest = this;
    for (AttributeKind kind : kinds) {
      rest = rest.without(kind);
    }
    return rest;
  }

  public StatementText without(AttributeKind kind) {
    Item item = find(kind);
    if (item == null) {
      return this;
    }
    int index = items.indexOf(item);
    if (index == 0) {
      return replace(item.start(), items.size() > 1 ? items.get(1).start() : item.end(), "");
    }
    int start = items.get(index - 1).end();
    String gap = text(start, item.start());
    String comment = gap.contains("#") ? gap.replaceFirst("(?m)^([^#\\n]*?),", "$1") : "";
    // The parts of a set may be several items.
    return replace(start, item.end(), comment).without(kind);
  }

  @Override
  public String toString() {
    return text(phrase.first().start(), phrase.tokens().getLast().end());
  }

  private void addItem(List<Token> tokens) {
    if (!tokens.isEmpty()) {
      boolean subject = items.isEmpty() && kind().hasSubject();
      items.add(new Item(subject ? null : attributeOf(tokens), tokens));
    }
  }

  private @Nullable AttributeKind attributeOf(List<Token> tokens) {
    Vocabulary<AttributeKind> known = AttributeKind.of(kind());
    Token head = tokens.getFirst();
    if (known == null || head.kind().startsSetPart()) {
      return known == null ? null : SET;
    }
    if (tokens.size() > 1 && !head.is(TokenKind.LABEL)) {
      return head.is(TokenKind.IF) ? IF : null;
    }
    return tokens.size() == 1 && TypeName.ALL.has(head.text()) ? TYPE : known.find(head.text());
  }

  private boolean isPunctuation(int index) {
    Token token = phrase.tokens().get(index);
    return token.is(TokenKind.LIST_OPEN)
        || token.is(TokenKind.LIST_COMMA)
        || token.is(TokenKind.LIST_CLOSE)
        || (index == 1 && token.is(TokenKind.EQUALS));
  }

  private static boolean isClause(Token token) {
    return token.is(TokenKind.CLAUSE) || token.is(TokenKind.RUNNING);
  }

  private static int rank(AttributeKind kind) {
    return ORDER.contains(kind) ? ORDER.indexOf(kind) : ORDER.size();
  }

  private @Nullable Item find(AttributeKind kind) {
    for (Item item : items) {
      if (item.kind() == kind) {
        return item;
      }
    }
    return null;
  }

  private StatementText replace(int start, int end, String text) {
    if (text.equals(text(start, end))) {
      return this;
    }
    int last = phrase.tokens().getLast().end();
    return of(text(phrase.first().start(), start) + text + text(end, last));
  }

  private String text(int start, int end) {
    return phrase.first().source().text().substring(start, end);
  }

  private static SourceText sourceOf(String text) {
    return new SourceText(Path.of(""), text);
  }
}

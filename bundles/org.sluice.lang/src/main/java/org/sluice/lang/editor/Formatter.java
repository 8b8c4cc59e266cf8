package org.sluice.lang.editor;

import static org.sluice.lang.lexer.Characters.BYTE_ORDER_MARK;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.ScriptParser;

/**
 * Lays a script out: one statement a line, sections set off by an empty line and indented below
 * their heads, the language's words in capitals, and regular blanks. Names, values, comments and
 * the line breaks inside a statement stay as they are.
 */
public final class Formatter {
  private static final String INDENT = "    ";

  private final SourceText source;
  private final Deque<Token> comments;
  private final List<String> lines = new ArrayList<>();
  private String indent = "";
  private int writtenUpTo;

  private Formatter(SourceText source, List<Token> comments) {
    this.source = source;
    this.comments = new ArrayDeque<>(comments);
  }

  /** Keeps comments and meaning. A statement with a syntax error stays as it is written. */
  public static String format(String text) {
    var source = new SourceText(Path.of(""), text);
    var lexer = new Lexer(source);
    List<Phrase> phrases = lexer.remaining();
    Set<Integer> sound =
        ScriptParser.parse(source, new Diagnostics()).statements().stream()
            .filter(statement -> !statement.damaged())
            .map(statement -> statement.keyword().start())
            .collect(Collectors.toSet());
    String formatted = new Formatter(source, lexer.comments()).layOut(phrases, sound);
    // Where a broken statement ends can depend on the layout, which must then stay.
    return reading(formatted).equals(reading(text)) ? formatted : text;
  }

  private static List<String> reading(String text) {
    var lexer = new Lexer(new SourceText(Path.of(""), text));
    var reading = new ArrayList<String>();
    for (Phrase phrase : lexer.remaining()) {
      phrase.tokens().forEach(token -> reading.add(token.kind() + token.word()));
    }
    lexer.comments().forEach(comment -> reading.add(StatementLayout.trim(comment.text())));
    return reading;
  }

  private String layOut(List<Phrase> phrases, Set<Integer> sound) {
    for (Phrase phrase : phrases) {
      add(phrase, sound.contains(phrase.first().start()));
    }
    addTrailingComment(source.text().length());
    addCommentLines(source.text().length(), indent);
    String start = source.text().startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    return lines.stream()
        .map(line -> line + source.lineEnd())
        .collect(Collectors.joining("", start, ""));
  }

  private void add(Phrase phrase, boolean sound) {
    int start = phrase.first().start();
    boolean head = phrase.kind() != null && phrase.kind().opensSection();
    String own = head ? "" : indent;
    addTrailingComment(start);
    if (head && !indent.isEmpty()) {
      addEmptyLine();
    }
    addCommentLines(start, own);
    keepEmptyLine(start);
    lines.add(
        own + (sound ? StatementLayout.of(phrase, own + INDENT) : source.text(phrase.span())));
    writtenUpTo = phrase.tokens().getLast().end();
    while (!comments.isEmpty() && comments.element().start() < writtenUpTo) {
      comments.remove();
    }
    indent = head ? INDENT : indent;
  }

  private void addTrailingComment(int before) {
    Token comment = comments.peek();
    if (comment != null
        && comment.start() < before
        && !lines.isEmpty()
        && source.line(comment.start()) == source.line(writtenUpTo)) {
      lines.add(lines.removeLast() + " " + take());
    }
  }

  /** Comments on lines of their own go with the statement after them. */
  private void addCommentLines(int before, String margin) {
    while (!comments.isEmpty() && comments.element().start() < before) {
      keepEmptyLine(comments.element().start());
      lines.add(margin + take());
    }
  }

  private String take() {
    Token comment = comments.remove();
    writtenUpTo = comment.end();
    return StatementLayout.trim(comment.text());
  }

  private void keepEmptyLine(int before) {
    if (source.line(before) > source.line(writtenUpTo) + 1) {
      addEmptyLine();
    }
  }

  private void addEmptyLine() {
    if (!lines.isEmpty() && !lines.getLast().isEmpty()) {
      lines.add("");
    }
  }
}

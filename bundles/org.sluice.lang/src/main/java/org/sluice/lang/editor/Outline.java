package org.sluice.lang.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.editor.OutlineNode.Kind;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Script;
import org.sluice.lang.syntax.ScriptParser;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** The structure of one file, as a tree and as stretches that fold. */
final class Outline {
  private static final int LONGEST_LABEL = 80;

  private final SourceText source;
  private final Script script;

  Outline(SourceText source) {
    this.source = source;
    this.script = ScriptParser.parse(source, new Diagnostics());
  }

  List<OutlineNode> nodes() {
    var nodes = new ArrayList<OutlineNode>();
    List<Statement> statements = script.statements();
    int start = 0;
    while (start < statements.size()) {
      int end = start + 1;
      while (statements.get(start).kind().opensSection()
          && end < statements.size()
          && !statements.get(end).kind().opensSection()) {
        end++;
      }
      nodes.add(node(statements.get(start), statements.subList(start + 1, end)));
      start = end;
    }
    return nodes;
  }

  List<Span> folds() {
    var folds = new ArrayList<Span>();
    nodes().forEach(node -> folds.add(node.whole()));
    List<Token> comments = script.comments().stream().filter(Token::startsLine).toList();
    int first = 0;
    for (int i = 0; i < comments.size(); i++) {
      int nextLine = comments.get(i).span().line() + 1;
      if (i + 1 == comments.size() || comments.get(i + 1).span().line() != nextLine) {
        folds.add(comments.get(first).through(comments.get(i)));
        first = i + 1;
      }
    }
    folds.removeIf(fold -> source.line(fold.offset() + fold.length()) == fold.line());
    folds.sort(Comparator.comparingInt(Span::offset));
    return folds;
  }

  private OutlineNode node(Statement statement, List<Statement> inside) {
    Statement last = inside.isEmpty() ? statement : inside.getLast();
    Span whole = statement.keyword().through(last.phrase().tokens().getLast());
    List<OutlineNode> children = inside.stream().map(each -> node(each, List.of())).toList();
    Kind kind = kind(statement.kind());
    String keyword = statement.kind().keyword();
    Token subject = statement.firstItem().head();
    return switch (kind) {
      case FIELD, KEY, CONDITION ->
          new OutlineNode(subject.text(), detail(statement), kind, whole, subject.span(), children);
      case INPUT, OUTPUT, INCLUDE ->
          new OutlineNode(paths(statement), keyword, kind, whole, subject.span(), children);
      case RECORD, ACTION, FILTER, SETTING ->
          new OutlineNode(keyword, rest(statement), kind, whole, statement.at(), children);
    };
  }

  private static Kind kind(StatementKind statement) {
    Part opened = statement.placing().opens();
    if (opened != null) {
      return Kind.valueOf(opened.name());
    }
    return switch (statement) {
      case FIELD, SUM, AVERAGE, MINIMUM, MAXIMUM, COUNT -> Kind.FIELD;
      case KEY -> Kind.KEY;
      case CONDITION -> Kind.CONDITION;
      case INCLUDE, OMIT -> Kind.FILTER;
      case SPECIFICATION -> Kind.INCLUDE;
      default -> Kind.SETTING;
    };
  }

  /** Of a connection only the table is shown, as the rest may hold a password. */
  private static String paths(Statement statement) {
    String paths =
        statement.arguments().items().stream()
            .map(item -> Literals.decode(item.head(), variable -> "$" + variable.name()))
            .map(path -> path.split(";", 2)[0])
            .collect(Collectors.joining(", "));
    return paths.isBlank() ? statement.kind().keyword() : shorten(paths);
  }

  /** How a field is derived, then its type and the marks that take no value. */
  private static String detail(Statement statement) {
    var parts = new ArrayList<String>();
    if (statement.kind().shape() == Shape.AGGREGATE) {
      parts.add(statement.kind().keyword());
    }
    if (statement.value() instanceof Term.Call call && statement.firstItem().name() != null) {
      parts.add(call.head().text() + "()");
    }
    for (Attribute attribute : statement.attributes()) {
      if (attribute.kind() == AttributeKind.TYPE) {
        parts.add(attribute.value().head().word());
      } else if (attribute.kind().takes() == AttributeKind.Takes.NOTHING) {
        parts.add(attribute.kind().name());
      }
    }
    return String.join(", ", parts);
  }

  /** What follows the statement's word, unless that is a secret. */
  private String rest(Statement statement) {
    List<Token> tokens = statement.phrase().tokens();
    int first = tokens.size() > 1 && tokens.get(1).is(TokenKind.EQUALS) ? 2 : 1;
    return first == tokens.size() || statement.is(StatementKind.SEED)
        ? ""
        : shorten(source.text(tokens.get(first).through(tokens.getLast())));
  }

  private static String shorten(String text) {
    String line = text.replaceAll("\\s+", " ");
    return line.length() <= LONGEST_LABEL ? line : line.substring(0, LONGEST_LABEL) + "...";
  }
}

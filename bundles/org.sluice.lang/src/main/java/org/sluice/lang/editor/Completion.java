package org.sluice.lang.editor;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.plan.Span;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Entry;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.Placing;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.catalog.TypeName;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.editor.Proposal.Kind;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.symbols.SymbolTable;

/**
 * Proposes what fits at a caret. It reads the script with one more letter typed there, so that
 * there is always a token to look at, and the words before it have the roles that they are about to
 * have.
 */
final class Completion {
  private static final List<String> CHARSETS =
      List.of("UTF-8", "UTF-16", "ISO-8859-1", "windows-1252", "Shift_JIS", "IBM037", "IBM1047");

  private static final Set<TokenKind> NO_WORDS = EnumSet.of(TokenKind.NUMBER, TokenKind.RANGE);

  private final Project project;
  private final Caret caret;
  private final Proposals proposals;
  private final ClauseProposals clauses;
  private final DatabaseProposals databases;

  private Completion(
      Project project, Caret caret, Proposals proposals, DatabaseProposals databases) {
    this.project = project;
    this.caret = caret;
    this.proposals = proposals;
    this.clauses = new ClauseProposals(caret, proposals);
    this.databases = databases;
  }

  static List<Proposal> at(
      Workspace workspace, DatabaseNames names, SourceText source, int offset) {
    String text = source.text();
    var probe =
        new SourceText(source.file(), text.substring(0, offset) + "x" + text.substring(offset));
    Caret caret = Caret.at(probe, offset);
    if (caret == null || NO_WORDS.contains(caret.token().kind())) {
      return List.of();
    }
    Token token = caret.token();
    int start = Math.min(offset, token.start() + (token.isQuoted() ? 1 : 0));
    var databases = new DatabaseProposals(names, source, caret, start, offset);
    if (token.is(TokenKind.PATH) && caret.slot() == Slot.PATH) {
      if (databases.isInAddress()) {
        return databases.inAddress();
      }
      List<Proposal> files = FileProposals.at(source, start, offset, caret.phrase().kind());
      return Stream.concat(files.stream(), databases.newAddresses().stream()).toList();
    }
    var proposals = new Proposals(source, start, offset);
    return new Completion(new Project(workspace, probe), caret, proposals, databases).propose();
  }

  private List<Proposal> propose() {
    if (databases.isInColumnAttribute()) {
      return databases.columnsOf(region().section());
    }
    if (caret.assignedTo().equals("LOOKUP")) {
      return databases.lookupColumns();
    }
    var arguments = new ArgumentProposals(caret);
    if (caret.token().is(TokenKind.STRING) || caret.slot() == Slot.OPERAND) {
      arguments.addTo(proposals);
    }
    if (!caret.token().is(TokenKind.STRING) && !arguments.isChoiceDue()) {
      words();
    }
    return proposals.toList();
  }

  private void words() {
    switch (caret.slot()) {
      case STATEMENT -> statements();
      case SUBJECT -> subjects();
      case OPERAND, OPERATOR -> expression();
      case ATTRIBUTE -> attributes();
      case TYPE -> proposals.addAll(Kind.TYPE, TypeName.ALL);
      case CONDITION_NAME -> symbols(project.symbols().conditions().own(), Kind.CONDITION);
      case WHERE -> proposals.addKeyword(Words.CLAUSES, "WHERE");
      case JOIN_WORD -> clauses.joinWords(project.symbols().aliases());
      case AGGREGATE_NAME -> clauses.namesForAggregate(region().section());
      case SET_OPTION -> clauses.setOptions();
      case SELECTION -> clauses.selections();
      case SEARCH -> clauses.searches();
      case CAPTION_ARGUMENT -> proposals.addAll(Kind.KEYWORD, Words.CAPTION_ARGUMENTS);
      case PROCESS -> proposals.addAll(Kind.KEYWORD, ProcessKind.ALL);
      case CHARSET -> CHARSETS.forEach(name -> proposals.add(Kind.KEYWORD, name, "", ""));
      case PATH, NEW_NAME, OTHER -> {}
    }
  }

  private void subjects() {
    Section section = region().section();
    if (section.part() == Part.INPUT) {
      databases.addFields(section, proposals);
    } else {
      clauses.aggregateNames(section);
      operands();
    }
  }

  private void expression() {
    if (clauses.isClauseDue()) {
      clauses.aggregateClauses();
    } else if (caret.slot() == Slot.OPERAND) {
      operands();
    } else {
      operators();
    }
  }

  /** Those that belong in this part of the job; the ones that may stand anywhere come last. */
  private void statements() {
    Part part = project.editsFragment() ? null : region().section().part();
    var fitting = new ArrayList<>(StatementKind.ALL.entries());
    fitting.removeIf(kind -> part != null && !kind.placing().parts().contains(part));
    fitting.sort(Comparator.comparing(kind -> kind.placing() == Placing.ANYWHERE));
    for (StatementKind kind : fitting) {
      String suffix =
          switch (kind.shape()) {
            case FLAG -> "";
            case VALUE, PATH, PATHS -> "=";
            case LIST -> "=()";
            case EXPRESSIONS -> "=\"\"";
            case FILTER -> " WHERE ";
            case JOIN, AGGREGATE -> " ";
          };
      proposals.add(Kind.STATEMENT, kind.keyword(), "", kind.help(), suffix);
    }
  }

  /** Those that the statement does not have yet. */
  private void attributes() {
    var stated = new HashSet<@Nullable Entry>();
    for (int i = 0; i < caret.phrase().tokens().size(); i++) {
      Entry entry = new Caret(caret.phrase(), i).entry();
      stated.add(entry instanceof TypeName ? AttributeKind.TYPE : entry);
    }
    for (AttributeKind kind : caret.attributes().entries()) {
      String suffix =
          switch (kind.takes()) {
            case NOTHING -> "";
            case NUMBER, TYPE -> "=";
            case CONDITION -> kind == AttributeKind.TEST ? "=()" : "=";
            case TEXT -> "=\"\"";
            case OWN_SYNTAX -> kind == AttributeKind.SET ? "=\"\"" : " ";
          };
      if (!stated.contains(kind)) {
        proposals.add(Kind.ATTRIBUTE, kind.name(), "", kind.help(), suffix);
      }
    }
    if (caret.attributes().has("TYPE") && !stated.contains(AttributeKind.TYPE)) {
      proposals.addAll(Kind.TYPE, TypeName.ALL);
    }
  }

  private void operands() {
    SymbolTable table = project.symbols();
    boolean qualify = table.aliases().own().size() > 1 || proposals.typed().contains(".");
    var fields = new ArrayList<>(region().fields().visible(this::isDefinedByNow));
    fields.removeIf(name -> name.isQualified() && !qualify);
    if (table.aliases().own().size() > 1) {
      aliasesOf(fields);
    }
    symbols(fields, Kind.FIELD);
    if (caret.slot() != Slot.SUBJECT && caret.phrase().kind() != StatementKind.KEY) {
      symbols(table.conditions().own(), Kind.CONDITION);
      proposals.addAll(Kind.KEYWORD, Words.PREFIXES);
    }
    proposals.add(Kind.KEYWORD, Words.SEQUENCER.name(), "", Words.SEQUENCER.help());
    for (FunctionSpec function : Functions.all()) {
      proposals.add(
          Kind.FUNCTION, function.name(), function.signature(), Descriptions.help(function), "()");
    }
  }

  /** Those by which some of the fields can be named. */
  private void aliasesOf(List<Scope.Name> fields) {
    for (Scope.Name alias : project.symbols().aliases().own()) {
      String prefix = alias.spelling() + ".";
      if (fields.stream().anyMatch(field -> field.spelling().startsWith(prefix))) {
        proposals.add(
            Kind.ALIAS, alias.spelling(), "input", Descriptions.origin(alias.symbol()), ".");
      }
    }
  }

  private void operators() {
    proposals.addAll(Kind.KEYWORD, Words.COMPARISONS);
    proposals.addKeyword(Words.CONNECTIVES, "AND");
    proposals.addKeyword(Words.CONNECTIVES, "OR");
    if (caret.phrase().has(TokenKind.IF)) {
      proposals.addKeyword(Words.CONNECTIVES, "THEN");
      proposals.addKeyword(Words.CONNECTIVES, "ELSE");
    }
    if (requireNonNull(caret.phrase().kind()).shape() == Shape.AGGREGATE) {
      clauses.aggregateClauses();
    }
  }

  private void symbols(Collection<Scope.Name> names, Kind kind) {
    for (Scope.Name name : names) {
      if (proposals.matches(name.spelling())) {
        Symbol symbol = name.symbol();
        proposals.add(
            kind, name.spelling(), Descriptions.type(symbol), Descriptions.origin(symbol));
      }
    }
  }

  /** A field can use only the fields before it; a filter or a condition sees them all. */
  private boolean isDefinedByNow(Symbol symbol) {
    Span at = symbol.statement().at();
    return caret.phrase().kind() != StatementKind.FIELD
        || !project.edited().holds(at)
        || at.offset() < caret.phrase().first().start();
  }

  /** A named condition may be used anywhere, so it is offered every field of the job. */
  private SymbolTable.Region region() {
    boolean anywhere = caret.index() > 0 && caret.phrase().kind() == StatementKind.CONDITION;
    return project
        .symbols()
        .regionBefore(project.edited().file(), anywhere ? 0 : caret.token().start());
  }
}

package org.sluice.lang.editor;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.store.Addresses;
import org.sluice.engine.store.DatabaseNames;
import org.sluice.engine.store.DatabaseNames.Name;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.editor.Proposal.Kind;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Phrase;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;

/** Proposes connections, tables and columns. */
final class DatabaseProposals {
  private static final Pattern CONNECTION_DUE =
      Pattern.compile("(?i);\\s*(DSN\\s*=\\s*)?([^;=]*)$");
  private static final Set<String> COLUMN_ATTRIBUTES = Set.of("EXT_FIELD", "ODEF", "MDEF");

  private final DatabaseNames names;
  private final SourceText source;
  private final Caret caret;
  private final int start;
  private final int offset;

  /** What is typed of the caret's token reaches from {@code start} to {@code offset}. */
  DatabaseProposals(DatabaseNames names, SourceText source, Caret caret, int start, int offset) {
    this.names = names;
    this.source = source;
    this.caret = caret;
    this.start = start;
    this.offset = offset;
  }

  /** Whether the caret's path is, or is becoming, the address of a table. */
  boolean isInAddress() {
    return mayNameTable() && (typed().contains(";") || tableOf(caret.token()) != null);
  }

  /** The connection after the semicolon, or its tables before it. */
  List<Proposal> inAddress() {
    if (typed().contains(";")) {
      return connectionsAfterTable();
    }
    var proposals = new Proposals(source, start, offset);
    for (Name table : names.tables(folder(), requireNonNull(tableOf(caret.token())).login())) {
      proposals.add(Kind.TABLE, table.text(), table.detail(), "");
    }
    return proposals.toList();
  }

  /** For each connection an address that lacks only its table, with the caret in that place. */
  List<Proposal> newAddresses() {
    var proposals = new Proposals(source, start, offset);
    String quote = caret.token().isQuoted() ? "" : "\"";
    for (Name connection : mayNameTable() ? names.connections(folder()) : List.<Name>of()) {
      proposals.addText(
          Kind.CONNECTION,
          connection.text(),
          connection.detail(),
          quote + ";DSN=" + setting(connection) + quote,
          quote.length());
    }
    return proposals.toList();
  }

  private List<Proposal> connectionsAfterTable() {
    Matcher due = CONNECTION_DUE.matcher(typed());
    if (!due.find() || Addresses.namesTable(typed().substring(0, due.start()))) {
      return List.of();
    }
    var proposals = new Proposals(source, start + due.start(2), offset);
    for (Name connection : names.connections(folder())) {
      String text = (due.group(1) == null ? "DSN=" : "") + setting(connection);
      text = source.text().startsWith(";", offset) ? text.substring(0, text.length() - 1) : text;
      proposals.addText(
          Kind.CONNECTION, connection.text(), connection.detail(), text, text.length());
    }
    return proposals.toList();
  }

  private static String setting(Name connection) {
    return Quoting.connection(connection.text()) + ";";
  }

  /** Whether the caret is in the value of an attribute that names a column of the section's. */
  boolean isInColumnAttribute() {
    return COLUMN_ATTRIBUTES.contains(caret.assignedTo());
  }

  List<Proposal> columnsOf(Section section) {
    return columns(section.hasHead() ? section.head().phrase() : caret.phrase(), start);
  }

  /** In {@code LOOKUP="a,b"}, the columns of the field's {@code SET}. */
  List<Proposal> lookupColumns() {
    String earlier = typed().substring(0, typed().lastIndexOf(',') + 1);
    return columns(
        caret.phrase(), offset - typed().substring(earlier.length()).stripLeading().length());
  }

  /**
   * In an input, each column as a field: by its own name, or else with the attribute that binds it.
   */
  void addFields(Section input, Proposals proposals) {
    Phrase head = input.head().phrase();
    boolean documents =
        input.states(ProcessKind.MONGODB)
            || head.tokens().stream().anyMatch(token -> token.word().contains(";MONGODB"));
    for (Name column : columnNames(head)) {
      String name =
          column.text().replaceAll("[^\\p{L}\\p{N}_]", "_").replaceFirst("^\\p{N}", "_$0");
      String text =
          name.equals(column.text())
              ? name
              : name + (documents ? ", MDEF=" : ", EXT_FIELD=") + Literals.quote(column.text());
      proposals.addText(Kind.FIELD, column.text(), column.detail(), text, text.length());
    }
  }

  private List<Proposal> columns(Phrase naming, int from) {
    var proposals = new Proposals(source, from, offset);
    for (Name column : columnNames(naming)) {
      String quoted = Literals.quote(column.text());
      String text = caret.token().isQuoted() ? quoted.substring(1, quoted.length() - 1) : quoted;
      proposals.addText(Kind.FIELD, column.text(), column.detail(), text, text.length());
    }
    return proposals.toList();
  }

  /** Those of the first table that a statement names. */
  private List<Name> columnNames(Phrase naming) {
    for (Token token : naming.tokens()) {
      Address.Table table = token.is(TokenKind.PATH) ? tableOf(token) : null;
      if (table != null) {
        return names.columns(folderOf(token.source()), table);
      }
    }
    return List.of();
  }

  private boolean mayNameTable() {
    StatementKind kind = caret.phrase().kind();
    return kind == StatementKind.INFILE
        || kind == StatementKind.OUTFILE
        || caret.phrase().has(TokenKind.SET);
  }

  private static Address.@Nullable Table tableOf(Token path) {
    String text = Literals.decode(path, used -> requireNonNullElse(System.getenv(used.name()), ""));
    try {
      return Addresses.namesTable(text) ? Addresses.table(text, path.span()) : null;
    } catch (PlanException _) {
      return null;
    }
  }

  private String typed() {
    return source.text().substring(start, offset);
  }

  private Path folder() {
    return folderOf(source);
  }

  private static Path folderOf(SourceText script) {
    return requireNonNullElse(script.file().getParent(), Path.of(""));
  }
}

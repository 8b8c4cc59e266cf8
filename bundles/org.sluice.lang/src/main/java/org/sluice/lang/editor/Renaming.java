package org.sluice.lang.editor;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.TextEdit;
import org.sluice.lang.edit.FieldNames;
import org.sluice.lang.lexer.Lexer;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.symbols.SymbolTable.ImpliedName;
import org.sluice.lang.symbols.SymbolTable.Occurrence;

/** Renames a field, an alias or a condition. */
final class Renaming {
  private Renaming() {}

  static @Nullable Span target(Project project, int offset) {
    Occurrence occurrence = project.occurrenceAt(offset);
    return occurrence != null && isSpeltOut(occurrence.symbol()) ? occurrence.at() : null;
  }

  static List<TextEdit> edits(Project project, int offset, String newName) throws RenameException {
    Occurrence start = project.occurrenceAt(offset);
    if (start == null) {
      throw new RenameException("Put the cursor on the name of a field, an alias or a condition.");
    }
    Symbol symbol = start.symbol();
    if (!isSpeltOut(symbol)) {
      throw new RenameException(
          symbol.name()
              + " comes from a file's name or a quoted value; give it with /ALIAS first.");
    }
    if (!Lexer.isName(newName)) {
      throw new RenameException(FieldNames.RULE);
    }
    var references = new References(project, offset);
    if (!newName.equalsIgnoreCase(symbol.name())) {
      refuseClash(references, symbol, newName);
    }
    var edits = new LinkedHashSet<TextEdit>();
    references.spans().forEach(at -> edits.add(new TextEdit(at, newName)));
    edits.addAll(keptColumns(references, newName));
    return List.copyOf(edits);
  }

  /** Whether the script has the name as a plain word, which can be replaced. */
  private static boolean isSpeltOut(Symbol symbol) {
    SourceText source = symbol.statement().keyword().source();
    return !symbol.declarations().isEmpty()
        && source.text(symbol.declarations().getFirst()).equals(symbol.name());
  }

  /** Fields and conditions can stand in the same places, so they must not share a name either. */
  private static void refuseClash(References references, Symbol renamed, String newName)
      throws RenameException {
    boolean isAlias = renamed.kind() == Symbol.Kind.ALIAS;
    if (!isAlias && newName.equalsIgnoreCase(Words.SEQUENCER.name())) {
      throw new RenameException("SEQUENCER is the number of the record.");
    }
    for (SymbolTable job : references.jobs()) {
      Symbol other = isAlias ? job.aliases().find(newName) : namesake(job, newName);
      if (other != null) {
        throw new RenameException(other.name() + " is taken. " + Descriptions.origin(other));
      }
    }
  }

  private static @Nullable Symbol namesake(SymbolTable job, String name) {
    return job.occurrences().stream()
        .map(Occurrence::symbol)
        .filter(
            symbol -> symbol.kind() != Symbol.Kind.ALIAS && symbol.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(null);
  }

  /** Where a field's name also names its column, the old name stays on in an attribute. */
  private static List<TextEdit> keptColumns(References references, String newName) {
    Set<Span> renamed = Set.copyOf(references.spans());
    return references.jobs().stream()
        .flatMap(job -> job.impliedNames().stream())
        .filter(implied -> renamed.contains(ownName(implied)) && !stillMatches(implied, newName))
        .map(
            implied ->
                new TextEdit(
                    implied.field().endOfItems(),
                    ", " + implied.attribute() + "=" + Literals.quote(implied.name())))
        .toList();
  }

  /** The place of the field's name, without any alias before it. */
  private static Span ownName(ImpliedName implied) {
    Token written = implied.field().firstItem().head();
    return written
        .source()
        .span(Math.max(written.start(), written.end() - implied.name().length()), written.end());
  }

  private static boolean stillMatches(ImpliedName implied, String newName) {
    return implied.attribute() == AttributeKind.CDEF
        ? asHeading(newName).equals(asHeading(implied.name()))
        : newName.equals(implied.name());
  }

  /** Headings match whatever their case and punctuation. */
  private static String asHeading(String name) {
    return name.replaceAll("[-_.]", "").toUpperCase(Locale.ROOT);
  }
}

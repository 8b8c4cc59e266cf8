package org.sluice.lang.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.Words;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Fix;
import org.sluice.lang.diagnostic.Spelling;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.symbols.Scope;
import org.sluice.lang.symbols.Symbol;
import org.sluice.lang.syntax.Term;

/** Resolves the names in one section's expressions, and explains those that mean nothing. */
final class Names {
  private final Context context;
  private final Scope scope;

  Names(Context context, Scope scope) {
    this.context = context;
    this.scope = scope;
  }

  @Nullable Symbol field(Token name) {
    return scope.find(name.text());
  }

  @Nullable Symbol condition(Token name) {
    return context.symbols().conditions().find(name.text());
  }

  /** Records a use of a symbol, and of the alias before its name. */
  void recordUse(Token name, Symbol symbol) {
    String written = name.text();
    int dot = written.equalsIgnoreCase(symbol.name()) ? -1 : written.lastIndexOf('.');
    Symbol alias = dot < 0 ? null : context.symbols().aliases().find(written.substring(0, dot));
    if (alias != null) {
      context.symbols().add(name.source().span(name.start(), name.start() + dot), alias);
    }
    context.symbols().add(name.source().span(name.start() + dot + 1, name.end()), symbol);
  }

  /** Reports a name that is neither a field nor a condition, with the likeliest reason. */
  void reportUnknown(Token name, boolean isTest) {
    if (context.mayBeHidden(name.text()) || context.diagnostics().isFull()) {
      return;
    }
    String written = name.text();
    String message = "unknown " + (isTest ? "field or condition " : "field ") + written;
    boolean advises = context.takeAdviceTurn();
    String better = advises ? Spelling.closest(written, candidates(isTest)) : null;
    if (advises && isDroppedByInrec(written)) {
      context.error(name.span(), message + "; only the fields of /INREC are seen after it");
    } else if (advises && isIn(Part.RECORD, written)) {
      context.error(
          name.span(),
          message
              + "; /INREC is built from the joined rows, so derive a key in its /INFILE section");
    } else if (advises && isAggregate(name)) {
      context.error(
          name.span(),
          message
              + "; an aggregate is seen only by the fields and filters of its own /OUTFILE section");
    } else if (written.contains("-") && (better == null || startsWithField(written))) {
      context.report(subtraction(name, message));
    } else {
      context.report(Diagnostic.misspelt(name.span(), message, better));
    }
  }

  /** The error for a hyphenated name that was probably meant as a subtraction. */
  static Diagnostic subtraction(Token name, String message) {
    String spaced = name.text().replace("-", " - ");
    return Diagnostic.error(
        name.span(),
        message + "; a name may hold a hyphen, so a subtraction needs blanks: " + spaced,
        Fix.of("Change to " + spaced, name.span(), spaced));
  }

  private boolean startsWithField(String hyphenated) {
    return scope.find(hyphenated.substring(0, hyphenated.indexOf('-'))) != null;
  }

  private boolean isAggregate(Token name) {
    return context.sections().outputs().stream()
        .flatMap(section -> section.statements().stream())
        .anyMatch(
            statement ->
                statement.kind().shape() == Shape.AGGREGATE
                    && statement.value() instanceof Term.Name(Token own)
                    && own.word().equals(name.word()));
  }

  private boolean isDroppedByInrec(String name) {
    return isIn(Part.INPUT, name)
        && context.symbols().regions().stream()
            .anyMatch(region -> region.section().part() == Part.RECORD);
  }

  /** Whether a section of that kind, among those compiled so far, can use the name. */
  private boolean isIn(Part part, String name) {
    return context.symbols().regions().stream()
        .anyMatch(region -> region.section().part() == part && region.fields().find(name) != null);
  }

  private List<String> candidates(boolean isTest) {
    var candidates = new ArrayList<String>();
    scope.visible(_ -> true).forEach(name -> candidates.add(name.spelling()));
    if (isTest) {
      context.symbols().conditions().own().forEach(name -> candidates.add(name.spelling()));
    }
    candidates.add(Words.SEQUENCER.name());
    return candidates;
  }
}

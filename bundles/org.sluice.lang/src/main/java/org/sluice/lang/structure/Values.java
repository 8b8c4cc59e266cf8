package org.sluice.lang.structure;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Severity;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/** Reads the plain values of statements and attributes, with their variables expanded. */
public final class Values {
  private final Function<String, @Nullable String> variables;
  private final Diagnostics diagnostics;

  /**
   * @param variables gives a variable's value, or null if it is not set
   */
  public Values(Function<String, @Nullable String> variables, Diagnostics diagnostics) {
    this.variables = variables;
    this.diagnostics = diagnostics;
  }

  /** Reports the variables of a statement that are not set, and tells whether there are any. */
  public boolean reportUnset(Statement statement, Severity severity) {
    boolean found = false;
    for (Token token : statement.phrase().tokens()) {
      for (Literals.Variable variable : Literals.variables(token)) {
        String name = variable.name();
        if (variables.apply(name) == null) {
          String message = "variable " + name + " is not set; pass -D " + name + "=value";
          Span at = token.source().span(variable.start(), variable.end());
          diagnostics.add(new Diagnostic(severity, at, message, List.of()));
          found = true;
        }
      }
    }
    return found;
  }

  /** A string, number or word as text. Null, here and below, means that a report has been made. */
  public @Nullable String text(Term term) {
    if (term instanceof Term.Missing) {
      return null;
    }
    if (!isPlain(term)) {
      diagnostics.error(term.at(), "expected a plain value here; put text in quotes");
      return null;
    }
    for (Literals.Variable variable : Literals.variables(term.head())) {
      if (variables.apply(variable.name()) == null) {
        return null;
      }
    }
    return Literals.decode(term.head(), used -> requireNonNull(variables.apply(used.name())));
  }

  /** SQL, in which each variable is one value. */
  public @Nullable String sql(Term term) {
    return text(term) == null
        ? null
        : Literals.decode(term.head(), (used, before) -> inSql(term, used, before));
  }

  private String inSql(Term term, Literals.Variable used, CharSequence before) {
    String spelt = SqlText.spell(requireNonNull(variables.apply(used.name())), before);
    if (spelt == null) {
      diagnostics.error(
          term.head().source().span(used.start(), used.end()),
          "variable " + used.name() + " is neither a number nor a name; " + SqlText.remedy(before));
    }
    return requireNonNullElse(spelt, "");
  }

  /** A path with {@code /} between its folders. */
  public @Nullable String path(Term term) {
    String path = text(term);
    if (path != null && (path.isEmpty() || path.indexOf('\0') >= 0)) {
      diagnostics.error(term.at(), "this is not the name of a file");
      return null;
    }
    return path == null ? null : path.replace('\\', '/');
  }

  /** As {@link #path(Term)}, with the name of a standard stream in its one spelling. */
  public @Nullable String path(Term term, String standardStream) {
    String path = path(term);
    return standardStream.equalsIgnoreCase(path) ? standardStream : path;
  }

  /** As {@link #text} where digits are due: a sign or a sum gives a text that is no number. */
  public @Nullable String digits(Term term) {
    return isPlain(term) || term instanceof Term.Missing ? text(term) : "";
  }

  private static boolean isPlain(Term term) {
    return term instanceof Term.Literal || term instanceof Term.Name;
  }

  /** A whole number within limits; {@code what} names its owner in a message. */
  public @Nullable Long whole(Term term, String what, long least, long most) {
    String text = digits(term);
    return text == null ? null : whole(text, term.at(), what, least, most);
  }

  public @Nullable Long whole(String text, Span at, String what, long least, long most) {
    String digits = text.strip();
    boolean isWhole = !digits.isEmpty() && digits.length() < 19;
    for (int i = 0; isWhole && i < digits.length(); i++) {
      isWhole = digits.charAt(i) >= '0' && digits.charAt(i) <= '9';
    }
    long value = isWhole ? Long.parseLong(digits) : -1;
    if (value >= least && value <= most) {
      return value;
    }
    String range = most == Long.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
    diagnostics.error(at, what + " must be a whole number, " + range);
    return null;
  }

  /** As {@link #whole}, for a value whose upper limit fits an int. */
  public @Nullable Integer small(Term term, String what, int least, int most) {
    Long value = whole(term, what, least, most);
    return value == null ? null : value.intValue();
  }
}

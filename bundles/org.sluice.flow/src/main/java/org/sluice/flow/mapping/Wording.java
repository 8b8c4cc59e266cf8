package org.sluice.flow.mapping;

import java.util.List;
import java.util.stream.Collectors;
import org.sluice.engine.function.FunctionSpec;
import org.sluice.engine.function.Functions;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;
import org.sluice.lang.syntax.Attribute;
import org.sluice.lang.syntax.Statement;
import org.sluice.lang.syntax.Term;

/**
 * Words parts of a script for a diagram. It goes by the script's spelling and not by the plan, so
 * that a variable shows as its name, and it leaves out keys and logins.
 */
final class Wording {
  private static final String HIDDEN = "•••";

  private Wording() {}

  static String of(Term term) {
    return switch (term) {
      case Term.Name _, Term.Literal _ -> term.head().text();
      case Term.Call call -> of(call);
      case Term.Prefixed(Token prefix, Term operand) ->
          prefix.text()
              + (prefix.is(TokenKind.NOT) ? " " : "")
              + inside(operand, prefix.is(TokenKind.NOT) ? TokenKind.NOT : TokenKind.FACTOR);
      case Term.Chain chain -> of(chain);
      case Term.Choice(_, List<Term.Branch> branches, Term otherwise) ->
          branches.stream()
                  .map(branch -> "IF " + of(branch.condition()) + " THEN " + of(branch.value()))
                  .collect(Collectors.joining(" ELSE "))
              + (otherwise == null ? "" : " ELSE " + of(otherwise));
      case Term.Missing _ -> "?";
    };
  }

  static String of(List<Term> terms) {
    return terms.stream().map(Wording::of).collect(Collectors.joining(", "));
  }

  /** Of a call that fits no function, any argument but the first may have been meant as a key. */
  private static String of(Term.Call call) {
    List<Term> arguments = call.arguments();
    int count = arguments.size();
    List<FunctionSpec> forms =
        Functions.named(call.head().text()).stream().filter(form -> form.accepts(count)).toList();
    int shown =
        forms.isEmpty()
            ? Math.min(1, count)
            : count - (forms.stream().anyMatch(form -> form.endsWithKey(count)) ? 1 : 0);
    return call.head().text()
        + "("
        + of(arguments.subList(0, shown))
        + (shown < count ? ", " + HIDDEN : "")
        + ")";
  }

  private static String of(Term.Chain chain) {
    TokenKind level = chain.head().kind();
    var text = new StringBuilder(inside(chain.operands().getFirst(), level));
    for (int i = 1; i < chain.operands().size(); i++) {
      text.append(' ').append(chain.operators().get(i - 1).text());
      text.append(' ').append(inside(chain.operands().get(i), level));
    }
    return text.toString();
  }

  /** The kinds of operator are declared from the loosest to the tightest. */
  private static String inside(Term operand, TokenKind level) {
    boolean loose =
        operand instanceof Term.Choice
            || (operand instanceof Term.Chain && operand.head().kind().compareTo(level) <= 0);
    return loose ? "(" + of(operand) + ")" : of(operand);
  }

  /**
   * What gives a field its value; empty if it is only a name. A syntax error may displace a key.
   */
  static String valueOf(Statement field) {
    Attribute choice = field.attribute(AttributeKind.IF);
    Attribute counter = field.attribute(AttributeKind.ROWID);
    if (field.damaged()) {
      return "";
    } else if (choice != null) {
      return of(choice.value());
    } else if (counter != null) {
      return "ROWID=" + of(counter.value());
    }
    return field.value() instanceof Term.Name ? "" : of(field.value());
  }

  /** The test of a filter or a join. */
  static String testOf(Statement statement) {
    Attribute named = statement.attribute(AttributeKind.CONDITION);
    Term test = named != null ? named.value() : statement.clause("WHERE");
    return test == null || statement.damaged() ? "?" : of(test);
  }

  /** The name in an address: that of its file, its table or its workbook. */
  static String nameIn(Token address) {
    String text = Literals.decode(address, variable -> "$" + variable.name());
    String last = text.substring(text.lastIndexOf(';') + 1);
    boolean book = !Addresses.namesTable(text) && last.matches("(?i).*\\.xlsx?");
    return (book ? last : text.split(";", -1)[0]).replaceFirst("://.*@", "://");
  }

  static boolean hasVariables(Token token) {
    return !Literals.variables(token).isEmpty();
  }
}

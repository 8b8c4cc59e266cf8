package org.sluice.lang.lexer;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives the text that a string or path stands for, and finds the variables in it. */
public final class Literals {
  private Literals() {}

  /** A use of {@code $NAME} or {@code ${NAME}}. */
  public record Variable(String name, int start, int end) {}

  /**
   * Drops a token's quotes, joins its continued lines, and resolves its escapes and variables. A
   * variable's value is taken as it is, so it can never add syntax.
   */
  public static String decode(Token token, Function<Variable, String> variables) {
    return decode(token, (variable, _) -> variables.apply(variable));
  }

  /** The same, for a value whose spelling depends on the text before it. */
  public static String decode(Token token, BiFunction<Variable, CharSequence, String> variables) {
    String text = token.source().text();
    int end = token.end();
    int index = token.start();
    if (token.isQuoted()) {
      end -= end - index > 1 && Characters.closes(text.charAt(index), text.charAt(end - 1)) ? 1 : 0;
      index++;
    }
    var decoded = new StringBuilder();
    while (index < end) {
      Variable variable = variableAt(text, index);
      int nextLine = Characters.continuationEnd(text, index);
      if (variable != null) {
        decoded.append(variables.apply(variable, decoded));
        index = variable.end();
      } else if (nextLine >= 0) {
        index = nextLine;
      } else if (token.is(TokenKind.STRING) && isEscape(text, index)) {
        decoded.append(unescape(text.charAt(index + 1), text.charAt(token.start())));
        index += 2;
      } else {
        decoded.append(text.charAt(index++));
      }
    }
    return decoded.toString();
  }

  /** The variables in a token, from left to right. */
  public static List<Variable> variables(Token token) {
    var found = new ArrayList<Variable>();
    decode(
        token,
        variable -> {
          found.add(variable);
          return "";
        });
    return found;
  }

  /** Writes text as a string that decodes to it. */
  public static String quote(String text) {
    var quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int control = "\n\t\r".indexOf(c);
      if (control >= 0) {
        quoted.append('\\').append("ntr".charAt(control));
      } else {
        quoted.append(Characters.isDoubleQuote(c) || c == '\\' || c == '$' ? "\\" : "").append(c);
      }
    }
    return quoted.append('"').toString();
  }

  static boolean isEscape(String text, int index) {
    if (text.charAt(index) != '\\' || index + 1 == text.length()) {
      return false;
    }
    char next = text.charAt(index + 1);
    return "ntr\\$".indexOf(next) >= 0 || Characters.isQuote(next);
  }

  /** An editor that curled a string's own quotes has curled the escaped ones in it too. */
  private static char unescape(char c, char opening) {
    if (Characters.isQuote(c) && opening != '"' && opening != '\'') {
      return Characters.isDoubleQuote(c) ? '"' : '\'';
    }
    int control = "ntr".indexOf(c);
    return control < 0 ? c : "\n\t\r".charAt(control);
  }

  /** The variable that starts at an index; null where a {@code $} stands for itself. */
  public static @Nullable Variable variableAt(String text, int index) {
    if (!text.startsWith("$", index)) {
      return null;
    }
    boolean braced = text.startsWith("{", index + 1);
    int start = index + (braced ? 2 : 1);
    int end = start;
    while (end < text.length() && isVariablePart(text.charAt(end), end == start)) {
      end++;
    }
    if (end == start || (braced && !text.startsWith("}", end))) {
      return null;
    }
    return new Variable(text.substring(start, end), index, braced ? end + 1 : end);
  }

  private static boolean isVariablePart(char c, boolean first) {
    return c < 128 && (Characters.isNameStart(c) || (!first && Characters.isDigit(c)));
  }
}

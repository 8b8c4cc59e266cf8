package org.sluice.stores.sql.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a server cuts SQL into tokens. */
public enum Lexicon {
  STANDARD("", "", ""),
  POSTGRESQL(
      "",
      "|[eE]"
          + Forms.ESCAPED_STRING
          + "|\\$(?<tag>(?:[\\p{L}_][\\p{L}\\w]*+)?)\\$.*?\\$\\k<tag>\\$",
      ""),
  /** As Sluice's sessions have it, in which a backslash escapes nothing. */
  MARIADB("|#[^\\n]*+", "", "|" + Forms.BACKQUOTED),
  /** What MariaDB prints of a definition, whatever the session's mode. */
  MARIADB_DEFINITION("", "|" + Forms.ESCAPED_STRING, "|" + Forms.BACKQUOTED),
  SQLITE("", "", "|" + Forms.BACKQUOTED + "|\\[[^\\]]*+]");

  private final Pattern token;

  /** An enum's constants cannot use its own static fields. */
  private static final class Forms {
    static final String ESCAPED_STRING = "'(?:[^'\\\\]++|\\\\.|'')*+'";
    static final String BACKQUOTED = "(?:`[^`]*+`)++";
  }

  /** Each argument adds alternatives, which are tried before the standard's. */
  Lexicon(String comments, String strings, String names) {
    token =
        Pattern.compile(
            "(?<gap>\\s++|--[^\\n]*+|/\\*(?!M?!).*?\\*/"
                + comments
                + ")"
                + "|(?<string>(?!)"
                + strings
                + "|(?:'[^']*+')++)"
                + "|(?<name>(?:\"[^\"]*+\")++"
                + names
                + ")"
                + "|(?<word>[\\w$\\P{ASCII}]++)|.",
            Pattern.DOTALL);
  }

  /** The tokens of a text, without its blanks and comments. */
  public List<Token> tokens(String sql) {
    var tokens = new ArrayList<Token>();
    for (Matcher found = token.matcher(sql); found.find(); ) {
      if (found.start("gap") < 0) {
        tokens.add(new Token(kind(found), found.group(), found.start()));
      }
    }
    return tokens;
  }

  /** The text with one blank in place of each stretch of blanks and comments. */
  public String oneLine(String sql) {
    var line = new StringBuilder();
    int end = 0;
    for (Token each : tokens(sql)) {
      line.append(each.start() > end && end > 0 ? " " : "").append(each.text());
      end = each.end();
    }
    return line.toString();
  }

  /** The contents of a text's strings. */
  public List<String> strings(String sql) {
    return tokens(sql).stream()
        .filter(each -> each.kind() == Token.Kind.STRING)
        .map(Token::content)
        .toList();
  }

  /** Those of some names that a text holds. */
  public List<String> mentioned(String sql, Collection<String> names) {
    List<Token> tokens = tokens(sql);
    return names.stream()
        .filter(name -> tokens.stream().anyMatch(each -> each.names(name)))
        .toList();
  }

  /** Any text as a string, for a session in which a backslash escapes nothing. */
  public static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  private static Token.Kind kind(Matcher found) {
    if (found.start("string") >= 0) {
      return Token.Kind.STRING;
    }
    if (found.start("name") >= 0) {
      return Token.Kind.QUOTED_NAME;
    }
    return found.start("word") >= 0 ? Token.Kind.WORD : Token.Kind.SIGN;
  }
}

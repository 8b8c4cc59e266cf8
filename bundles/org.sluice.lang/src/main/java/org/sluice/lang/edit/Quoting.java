package org.sluice.lang.edit;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import org.sluice.engine.plan.Address;
import org.sluice.lang.lexer.Characters;
import org.sluice.lang.lexer.Literals;
import org.sluice.lang.lexer.Token;
import org.sluice.lang.lexer.TokenKind;

/** Spells text for a script so that the compiler reads the same text back. */
public final class Quoting {
  private static final String PLAIN_PUNCTUATION = "./-*?:";

  private Quoting() {}

  /** Any text at all as a string, quotes included. */
  public static String string(String text) {
    return Literals.quote(text);
  }

  /**
   * What follows {@code /INFILE=}, {@code /OUTFILE=} or the like, in quotes only if it needs them.
   *
   * @throws UnwritableException as {@link #quotedPath} does
   */
  public static String path(String path) {
    boolean plain =
        !path.isEmpty()
            && !path.startsWith("/")
            && path.codePoints()
                .allMatch(c -> Characters.isNamePart(c) || PLAIN_PUNCTUATION.indexOf(c) >= 0);
    return plain ? path : quotedPath(path);
  }

  /**
   * A path or an address in quotes, as after {@code SET=}. A path has no escapes, so it takes the
   * kind of quote that it does not hold.
   *
   * @throws UnwritableException if it holds a line break, or quotes of both kinds
   */
  public static String quotedPath(String path) {
    if (path.chars().anyMatch(c -> Characters.isLineEnd(c) || c == 0)) {
      throw new UnwritableException(path, "it holds a line break or a NUL");
    }
    boolean holdsDouble = path.chars().anyMatch(Characters::isDoubleQuote);
    if (holdsDouble
        && path.chars().anyMatch(c -> Characters.isQuote(c) && !Characters.isDoubleQuote(c))) {
      throw new UnwritableException(path, "it holds both single and double quotes");
    }
    String quote = holdsDouble ? "'" : "\"";
    return quote + withoutVariables(path) + quote;
  }

  /** As {@link #path}, for a file, a sheet, a table or a collection. */
  public static String address(Address address) {
    return path(text(address));
  }

  /**
   * An address as a user types it, such as {@code orders;DSN=shop;}. It never holds a user or a
   * password: those belong to the connection.
   *
   * @throws UnwritableException if an address cannot hold the table's name
   */
  public static String text(Address address) {
    return switch (address) {
      case Address.File(String name, Address.Sheet sheet) ->
          sheet == null ? name : sheet(sheet) + ";" + name;
      case Address.Table(String name, Address.Login login) -> {
        if (name.contains(";") || name.isEmpty() || !name.equals(name.strip())) {
          throw new UnwritableException(name, "it is empty, holds a semicolon or ends in a blank");
        }
        yield name + ";" + login(login);
      }
    };
  }

  /** A connection's name as it follows {@code DSN=}: in braces, if it needs them. */
  public static String connection(String name) {
    boolean plain = !name.contains(";") && !name.startsWith("{") && name.equals(name.strip());
    return plain ? name : "{" + name.replace("}", "}}") + "}";
  }

  /**
   * The path that leads from a script's folder to a file, unquoted and with {@code /} between its
   * folders. It is absolute only for a file on another drive.
   */
  public static String relative(Path folder, Path file) {
    Path from = folder.toAbsolutePath().normalize();
    Path to = from.resolve(file).normalize();
    Path way = Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to;
    String path = way.toString().replace(File.separatorChar, '/');
    return path.matches("(?i)stdin|stdout") ? "./" + path : path;
  }

  /** A value as a user types it: without quotes and escapes, and its variables unexpanded. */
  public static String typed(Token value) {
    return Literals.decode(value, variable -> written(value, variable));
  }

  /** Lets the variables of an old value stay variables in the spelling of its new one. */
  public static String keepingVariables(String spelt, Token old) {
    String kept = spelt;
    for (Literals.Variable variable : Literals.variables(old)) {
      String use = written(old, variable);
      kept = kept.replace(old.is(TokenKind.PATH) ? withoutVariables(use) : "\\" + use, use);
    }
    return kept;
  }

  private static String written(Token value, Literals.Variable variable) {
    return value.source().text().substring(variable.start(), variable.end());
  }

  /** Continues the line after a {@code $} that would start a variable, which keeps it a sign. */
  private static String withoutVariables(String path) {
    var spelt = new StringBuilder();
    for (int i = 0; i < path.length(); i++) {
      spelt.append(path.charAt(i)).append(Literals.variableAt(path, i) == null ? "" : "\\\n");
    }
    return spelt.toString();
  }

  private static String sheet(Address.Sheet sheet) {
    String name = "'" + sheet.name().replace("'", "''") + "'";
    String range = sheet.range() == null ? "" : "!" + sheet.range();
    return name + range + (sheet.header() ? ",HEADER" : "");
  }

  private static String login(Address.Login login) {
    String name = login.dsn();
    if (name != null) {
      return "DSN=" + connection(name) + ";";
    }
    return Objects.requireNonNull(login.url()).replaceFirst("://[^/]*@", "://");
  }
}

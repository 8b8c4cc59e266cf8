package org.sluice.engine.store;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;

/** Reads the text that names a file, a sheet, a table or a collection. */
public final class Addresses {
  private Addresses() {}

  /** Whether the text goes on after its name with how to reach a database. */
  public static boolean namesTable(String text) {
    String upper = text.toUpperCase(Locale.ROOT).replace(" ", "");
    return Stream.of(";DSN=", ";UID=", ";PWD=", ";MONGODB:", ";MONGODB+SRV:", ";JDBC:")
        .anyMatch(upper::contains);
  }

  /**
   * Reads {@code name;DSN=d;UID=u;PWD=p;} or {@code name;mongodb://host/db}. As in ODBC, braces
   * around a value let it hold a semicolon, and a doubled closing brace stands for one.
   *
   * @throws PlanException whose message repeats nothing of the text, which may hold a password
   */
  public static Address.Table table(String text, Span at) {
    int end = text.indexOf(';');
    String name = text.substring(0, Math.max(end, 0)).strip();
    String rest = text.substring(end + 1).strip();
    if (name.isEmpty()) {
      throw new PlanException(at, "a table is written as \"name;DSN=connection;\"");
    }
    if (rest.matches("(?is)mongodb(\\+srv)?://.*")) {
      return new Address.Table(
          name, new Address.Login(null, rest.replaceFirst(";$", ""), null, null));
    }
    Map<String, String> settings = settings(rest, at);
    if (settings.getOrDefault("DSN", "").isEmpty()) {
      throw new PlanException(at, "the table's connection is missing; name it with DSN=");
    }
    return new Address.Table(
        name,
        new Address.Login(settings.get("DSN"), null, settings.get("UID"), settings.get("PWD")));
  }

  /** Reads {@code 'Sheet'!A1:D50,HEADER;book.xlsx}, or a plain path. */
  public static Address.File book(String text, Span at) {
    if (!text.startsWith("'")) {
      return file(text);
    }
    Matcher parts =
        Pattern.compile(
                "(?is)'((?:[^']|'')++)'\\s*(?:!\\s*([A-Z]+\\d*(?::[A-Z]+\\d*)?))?\\s*(,\\s*HEADER)?\\s*;(.+)")
            .matcher(text);
    if (!parts.matches()) {
      throw new PlanException(
          at,
          "a sheet is written as \"'Sheet'!A1:D50,HEADER;book.xlsx\", with or without the range and HEADER");
    }
    String range = parts.group(2) == null ? null : parts.group(2).toUpperCase(Locale.ROOT);
    var sheet = new Address.Sheet(parts.group(1).replace("''", "'"), range, parts.group(3) != null);
    return new Address.File(file(parts.group(4).strip()).name(), sheet);
  }

  private static Address.File file(String path) {
    return new Address.File(path.replace('\\', '/'));
  }

  private static Map<String, String> settings(String text, Span at) {
    var settings = new HashMap<String, String>();
    Matcher setting =
        Pattern.compile("(?is)\\s*(DSN|UID|PWD)\\s*=(?:\\{((?:[^}]|}})*+)}|([^;]*))\\s*(?:;|$)")
            .matcher(text);
    for (int from = 0; from < text.length(); from = setting.end()) {
      if (!setting.region(from, text.length()).lookingAt()) {
        throw new PlanException(
            at,
            "only DSN=, UID= and PWD= may follow a table's name; put a value that holds a semicolon in braces");
      }
      String key = setting.group(1).toUpperCase(Locale.ROOT);
      String plain = setting.group(3);
      settings.put(
          key,
          plain == null
              ? setting.group(2).replace("}}", "}")
              : key.equals("PWD") ? plain : plain.strip());
    }
    return settings;
  }
}

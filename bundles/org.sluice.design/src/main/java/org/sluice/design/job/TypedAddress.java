package org.sluice.design.job;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.Span;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.ScriptPaths;
import org.sluice.lang.edit.UnwritableException;

/** Takes the address of a file, a sheet or a table as a user types it. */
final class TypedAddress {
  private static final Span NOWHERE = new Span("", 1, 1, 0, 0);
  private static final Pattern PASSWORD = Pattern.compile("(?i);\\s*PWD\\s*=|://[^/@]*:[^/]*@");

  private TypedAddress() {}

  /**
   * Spells an address for a script in a folder, with a relative path. It may hold a password only
   * if the address that it replaces does.
   */
  static String spell(String typed, Path folder, String replaced) {
    if (typed.isBlank()) {
      throw new UnwritableException("Name a file or a table.");
    }
    if (PASSWORD.matcher(typed).find() && !PASSWORD.matcher(replaced).find()) {
      throw new UnwritableException(
          "A script holds no password. Put it in a connection, and name that with DSN=.");
    }
    return parse(typed) instanceof Address.File(String name, Address.Sheet sheet)
        ? Quoting.address(new Address.File(relative(name, folder), sheet))
        : Quoting.path(typed);
  }

  static String relative(String path, Path folder) {
    var file = new File(path);
    return file.isAbsolute() ? ScriptPaths.relative(folder, file) : path;
  }

  /** Empty for a table, for a sheet, and for what no file can be called. */
  static Optional<Path> file(String typed, Path folder) {
    try {
      return Addresses.namesTable(typed) || typed.contains(";")
          ? Optional.empty()
          : Optional.of(folder.resolve(typed).normalize());
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  /** A table's name, or a file's without its folder and extensions. */
  static String title(String typed) {
    Address address = parse(typed);
    return address instanceof Address.Table
        ? address.name()
        : new File(address.name()).getName().replaceFirst("(?s)(?<=.)\\..*", "");
  }

  private static Address parse(String typed) {
    try {
      if (Addresses.namesTable(typed)) {
        return Addresses.table(typed, NOWHERE);
      }
      return typed.contains(";") ? Addresses.book(typed, NOWHERE) : new Address.File(typed);
    } catch (PlanException e) {
      throw new UnwritableException(
          Diagnostic.error(NOWHERE, String.valueOf(e.getMessage())).sentence());
    }
  }
}

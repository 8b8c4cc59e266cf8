package org.sluice.stores.sql.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Sources;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.sql.jdbc.Access;
import org.sluice.stores.sql.jdbc.Drivers;
import org.sluice.stores.sql.jdbc.Link;
import org.sqlite.JDBC;
import org.sqlite.SQLiteOpenMode;

/** The files behind one SQLite connection: that of its URL, and those that stand for schemas. */
final class SqliteFiles {
  static final String MAIN = "main";

  private static final Pattern URL = Pattern.compile("(?s)jdbc:sqlite:(file:)?([^?]*)(.*)");

  /** The driver prints a stack trace if it cannot list the temporary folder, and then goes on. */
  private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

  private final Endpoint endpoint;
  private final Map<String, Path> files = new LinkedHashMap<>();
  private final Set<Path> missing = new HashSet<>();
  private final Set<String> attached = new HashSet<>(Set.of(MAIN));
  private final String options;

  SqliteFiles(Endpoint endpoint) throws SQLException {
    DRIVER_LOG.setLevel(Level.OFF);
    this.endpoint = endpoint;
    Matcher url = URL.matcher(endpoint.url());
    if (!url.matches() || url.group(2).isEmpty() || url.group(2).startsWith(":")) {
      throw new SQLException("the URL must name a file, as in jdbc:sqlite:data.db");
    }
    options = url.group(3);
    add(MAIN, url.group(1) == null ? url.group(2) : decoded(url.group(2)));
    endpoint.profile().schemas().forEach(this::add);
  }

  /** SQLite's own words, without the driver's around them. */
  static String reason(SQLException failure) {
    return String.valueOf(failure.getMessage())
        .replaceFirst("(?s)^\\[SQLITE_\\w+] [^(]*\\((.*)\\)$", "$1");
  }

  /**
   * Even a reader opens its files for writing, as it may have to roll back what a killed job left.
   */
  Link open(Access access) throws SQLException {
    Path main = file(MAIN);
    if (access == Access.READ && missing.contains(main)) {
      throw new SQLException("there is no file " + main);
    }
    // The driver already locks a connection for each call, so SQLite need not lock it again.
    int mode =
        SQLiteOpenMode.READWRITE.flag | SQLiteOpenMode.OPEN_URI.flag | SQLiteOpenMode.NOMUTEX.flag;
    var settings =
        new HashMap<>(
            Map.of(
                "foreign_keys",
                "true",
                "busy_timeout",
                "5000",
                "jdbc.get_generated_keys",
                "false"));
    settings.keySet().removeIf(options::contains);
    settings.put(
        "open_mode",
        Integer.toString(access == Access.READ ? mode : mode | SQLiteOpenMode.CREATE.flag));
    settings.put("transaction_mode", access == Access.READ ? "DEFERRED" : "IMMEDIATE");
    try {
      var link =
          new Link(
              Drivers.connect(
                  new JDBC(), "jdbc:sqlite:" + main.toUri() + options, endpoint, settings),
              "\"");
      attachExisting(link, access);
      return link;
    } catch (SQLException e) {
      throw new SQLException(main + ": " + reason(e), e);
    }
  }

  List<String> schemas() {
    return List.copyOf(files.keySet());
  }

  String place(String schema) {
    return file(schema).toString();
  }

  /** Makes the file of a schema whose first table is about to be created. */
  void attachNew(Link link, String schema) throws SQLException {
    if (attached.add(schema)) {
      link.execute(
          "ATTACH '"
              + file(schema).toUri().toString().replace("'", "''")
              + "' AS "
              + link.quote(schema));
    }
  }

  /** Removes the files that were made for a job that has failed. */
  void deleteUnused() {
    for (Path file : missing) {
      try {
        if (Files.size(file) == 0) {
          Files.delete(file);
        }
      } catch (IOException _) {
        // It was never made.
      }
    }
  }

  @Override
  public String toString() {
    return files.toString();
  }

  private void attachExisting(Link link, Access access) throws SQLException {
    for (String schema : files.keySet()) {
      // A writer would wait for its own lock on a file that it has under two names.
      if (!missing.contains(file(schema))
          && (access == Access.READ || canonical(schema).equals(schema))) {
        attachNew(link, schema);
      }
    }
    if (access == Access.READ) {
      link.execute("PRAGMA query_only = true");
    }
  }

  /** The first name of a schema's file. */
  String canonical(String schema) {
    return files.keySet().stream()
        .filter(each -> file(each).equals(file(schema)))
        .findFirst()
        .orElse(schema);
  }

  private Path file(String schema) {
    return requireNonNull(files.get(schema));
  }

  private void add(String schema, String name) {
    try {
      Path file = Sources.resolve(endpoint.folder(), name).toAbsolutePath();
      if (Files.exists(file)) {
        files.putIfAbsent(schema, file.toRealPath());
      } else {
        files.putIfAbsent(schema, file.normalize());
        missing.add(file.normalize());
      }
    } catch (IOException e) {
      throw JobFailure.of(endpoint.label(), "open " + name, e);
    }
  }

  /** The path in what follows {@code file:}, where a plus is no blank. */
  private static String decoded(String uri) {
    return URLDecoder.decode(uri.replaceFirst("^//(localhost)?/", "/").replace("+", "%2B"), UTF_8);
  }
}

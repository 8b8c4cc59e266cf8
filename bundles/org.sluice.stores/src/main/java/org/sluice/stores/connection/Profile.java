package org.sluice.stores.connection;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.StoreKind;

/**
 * A connection as {@code connections.json} holds it. Relative paths start at that file.
 *
 * @param passwordEnv the variable that holds the password
 * @param driver the jar of a JDBC driver that is not built in
 * @param schemas for SQLite, the file that each schema name stands for
 */
public record Profile(
    String name,
    String url,
    @Nullable String user,
    @Nullable String passwordEnv,
    @Nullable String passwordFile,
    @Nullable String driver,
    Map<String, String> schemas)
    implements Serializable {

  public Profile {
    schemas = Collections.unmodifiableMap(new LinkedHashMap<>(schemas));
  }

  /** One that states nothing but its URL. */
  public static Profile of(String name, String url) {
    return new Profile(name, url, null, null, null, null, Map.of());
  }

  Profile withDriver(@Nullable String jar) {
    return new Profile(name, url, user, passwordEnv, passwordFile, jar, schemas);
  }

  /** The kind of database, or none if the URL is neither JDBC's nor MongoDB's. */
  public Optional<StoreKind> kind() {
    if (url.startsWith("jdbc:")) {
      return Optional.of(StoreKind.ODBC);
    }
    return url.matches("(?is)mongodb(\\+srv)?://.*")
        ? Optional.of(StoreKind.MONGODB)
        : Optional.empty();
  }

  /** The URL may hold a password. */
  @Override
  public String toString() {
    return name;
  }
}

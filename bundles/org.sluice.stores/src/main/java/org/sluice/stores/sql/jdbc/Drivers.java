package org.sluice.stores.sql.jdbc;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Sources;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Endpoint;

/** Connects through a driver itself, as {@code DriverManager} does not work under OSGi. */
public final class Drivers {
  /** A driver may hold a native library, which a process can load only once. */
  private static final Map<Path, ClassLoader> LOADERS = new ConcurrentHashMap<>();

  private Drivers() {}

  /** Connects with the endpoint's login and some settings of the driver. */
  public static Connection connect(
      Driver driver, String url, Endpoint endpoint, Map<String, String> settings)
      throws SQLException {
    var properties = new Properties();
    properties.putAll(settings);
    Optional.ofNullable(endpoint.user()).ifPresent(user -> properties.put("user", user));
    Optional.ofNullable(endpoint.password())
        .ifPresent(password -> properties.put("password", password));
    Connection connection = driver.connect(withoutOverridden(url, properties), properties);
    if (connection == null) {
      throw new SQLException("the driver does not understand the URL");
    }
    return connection;
  }

  /** The driver for an endpoint's URL, from the jar or the folder of jars that it names. */
  public static Driver fromJar(Endpoint endpoint) throws SQLException {
    String jar = endpoint.profile().driver();
    if (jar == null) {
      throw new SQLException(
          "no driver for this URL is built in; name its jar as \"driver\" in "
              + ConnectionsFile.NAME);
    }
    try {
      Path path = Sources.resolve(endpoint.folder(), jar).toRealPath();
      URL[] jars = jars(path);
      ClassLoader loader =
          LOADERS.computeIfAbsent(
              path, _ -> new URLClassLoader(jars, ClassLoader.getPlatformClassLoader()));
      for (Driver driver : ServiceLoader.load(Driver.class, loader)) {
        if (driver.acceptsURL(endpoint.url())) {
          return driver;
        }
      }
    } catch (IOException e) {
      throw JobFailure.of(endpoint.label(), "read its driver " + jar, e);
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new SQLException("the driver in " + jar + " does not load: " + e.getMessage(), e);
    }
    throw new SQLException(jar + " holds no JDBC driver for this URL");
  }

  /** Drivers let a login in the URL win, but one that is given beside it is meant to. */
  private static String withoutOverridden(String url, Properties properties) {
    String rest = url;
    for (String key : List.of("user", "password")) {
      rest =
          properties.containsKey(key) ? rest.replaceAll("(?<=[?&])" + key + "=[^&]*&?", "") : rest;
    }
    return rest;
  }

  private static URL[] jars(Path path) throws IOException {
    var urls = new ArrayList<URL>();
    try (Stream<Path> files = Files.walk(path, 1)) {
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        urls.add(file.toUri().toURL());
      }
    }
    return urls.toArray(new URL[0]);
  }
}

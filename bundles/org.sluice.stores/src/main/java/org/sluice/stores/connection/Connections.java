package org.sluice.stores.connection;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.resource.UserFolder;
import org.sluice.engine.source.Sources;

/** Finds the database that a script names. Whatever is wrong is a {@link JobFailure}. */
public final class Connections {
  private static final Pattern SQLITE_EXTENSIONS = Pattern.compile("(?i)enable_load_extension");

  /** A file, or a server on this machine with no setting that could lead elsewhere. */
  private static final Pattern LOCAL =
      Pattern.compile(
          "(?i)jdbc:sqlite:(?!:resource:|.*//).*|(jdbc:\\w+|mongodb)://(localhost|127\\.0\\.0\\.1)(:\\d+)?/[\\w-]*");

  private final Path directory;
  private final Function<String, @Nullable String> variables;

  /** The connections of the jobs in a folder. */
  public Connections(Path directory, Function<String, @Nullable String> variables) {
    this.directory = directory.toAbsolutePath().normalize();
    this.variables = variables;
  }

  public static Connections of(Surroundings surroundings) {
    return new Connections(surroundings.directory(), surroundings.variables());
  }

  /** The variable whose URL stands for a name, before any file is asked. */
  public static String variableOf(String name) {
    return "SLUICE_DSN_" + name.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
  }

  /** The file that is asked last, and serves all of a user's jobs. */
  public ConnectionsFile userFile() {
    return ConnectionsFile.in(UserFolder.of(variables));
  }

  /** The files that exist, in the order in which they are asked. */
  public List<ConnectionsFile> files() {
    Stream<ConnectionsFile> above =
        Stream.iterate(directory, Objects::nonNull, Path::getParent).map(ConnectionsFile::in);
    return Stream.concat(above, Stream.of(userFile()))
        .filter(file -> Files.isRegularFile(file.path()))
        .distinct()
        .toList();
  }

  /** The endpoint of a run's login, which is looked up once. */
  public static Endpoint resolve(Resources run, Address.Login login) {
    return run.shared(
            List.of(Resolution.class, login),
            Resolution.class,
            () -> Resolution.of(of(run.surroundings()).resolve(login)))
        .endpoint();
  }

  /** The endpoint of a run's login, which must lead to a kind of database. */
  public static Endpoint resolve(Resources run, Address.Login login, StoreKind kind) {
    Endpoint endpoint = resolve(run, login);
    if (endpoint.kind() != kind) {
      throw new JobFailure(
          endpoint.label() + ": its URL needs /PROCESS=" + endpoint.kind() + ", not " + kind);
    }
    return run.occasion().isUnattended() ? of(run.surroundings()).vouchedFor(endpoint) : endpoint;
  }

  /** The login's own user and password come before the connection's. */
  public Endpoint resolve(Address.Login login) {
    String name = login.dsn();
    String url = name == null ? login.url() : variables.apply(variableOf(name));
    if (url != null && !url.isEmpty()) {
      Profile profile = Profile.of(name == null ? Secrets.strip(url) : name, url);
      return endpoint(profile, Path.of("").toAbsolutePath(), login);
    }
    for (ConnectionsFile file : files()) {
      Optional<Profile> profile = file.find(requireNonNull(name));
      if (profile.isPresent()) {
        return endpoint(profile.get(), file.folder(), login);
      }
    }
    throw unknown(requireNonNull(name));
  }

  /**
   * The endpoint of a profile, saved or not.
   *
   * @param folder that of its file
   * @param password null for the one that the profile points to
   */
  public Endpoint resolve(Profile profile, Path folder, @Nullable String password) {
    return endpoint(profile, folder, new Address.Login(profile.name(), null, null, password));
  }

  /**
   * An endpoint for what may start merely because a script is open. A project could have come from
   * anyone. So only a URL that the user has named may load code, from the user's own jar, or lead
   * to another machine, to which it could take any secret that a variable or a file holds.
   */
  public Endpoint vouchedFor(Endpoint endpoint) {
    Profile profile = endpoint.profile();
    boolean loadsCode = profile.driver() != null || SQLITE_EXTENSIONS.matcher(profile.url()).find();
    if ((!loadsCode && LOCAL.matcher(profile.url()).matches())
        || profile.url().equals(variables.apply(variableOf(profile.name())))) {
      return endpoint;
    }
    String refusal =
        loadsCode
            ? "does not load code that a project names"
            : "does not contact a server that only a project names";
    ConnectionsFile file = userFile();
    Profile own =
        file.profiles().stream()
            .filter(each -> each.url().equals(profile.url()))
            .findFirst()
            .orElseThrow(
                () ->
                    new JobFailure(
                        endpoint.label()
                            + ": a preview "
                            + refusal
                            + "; run the job, or add a connection with this URL to "
                            + file.path()));
    String jar =
        own.driver() == null ? null : Sources.resolve(file.folder(), own.driver()).toString();
    return new Endpoint(
        endpoint.label(),
        endpoint.kind(),
        profile.withDriver(jar),
        endpoint.folder(),
        endpoint.user(),
        endpoint.password());
  }

  private Endpoint endpoint(Profile profile, Path folder, Address.Login login) {
    String label = "connection " + profile.name();
    StoreKind kind =
        profile
            .kind()
            .orElseThrow(
                () -> new JobFailure(label + ": its URL must start with jdbc: or mongodb://"));
    String user = login.user() == null ? profile.user() : login.user();
    String password =
        login.password() == null ? password(label, profile, folder) : login.password();
    return new Endpoint(label, kind, profile, folder, user, password);
  }

  private @Nullable String password(String label, Profile profile, Path folder) {
    String variable = profile.passwordEnv();
    String password = variable == null ? null : variables.apply(variable);
    String file = profile.passwordFile();
    if (password == null && file != null) {
      try {
        return Files.readString(Sources.resolve(folder, file)).replaceFirst("\\R\\z", "");
      } catch (IOException e) {
        throw JobFailure.of(label, "read its password from " + file, e);
      }
    }
    if (password == null && variable != null) {
      throw new JobFailure(label + ": its password is to be in " + variable + ", which is not set");
    }
    return password;
  }

  private JobFailure unknown(String name) {
    List<String> known =
        files().stream()
            .flatMap(file -> file.profiles().stream())
            .map(Profile::name)
            .distinct()
            .toList();
    return new JobFailure(
        "unknown connection "
            + name
            + "; set "
            + variableOf(name)
            + " to its URL, or add it to "
            + ConnectionsFile.NAME
            + (known.isEmpty() ? "" : ", which has " + String.join(", ", known)));
  }
}

package org.sluice.stores.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.resource.UserFolder;
import org.sluice.engine.secret.PrivateFiles;
import org.sluice.stores.connection.Connections;
import org.sluice.stores.connection.ConnectionsFile;
import org.sluice.stores.connection.Endpoint;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.registry.Draft.Keeping;

/**
 * The user's {@code connections.json} with the passwords that belong to it. A profile names a
 * password in the vault as it names any variable, so the command line needs to know no vault.
 * Trouble is a {@link JobFailure}.
 */
public final class Registry {
  private static final String PASSWORD_FOLDER = "passwords/";

  private final Function<String, @Nullable String> environment;
  private final Vault vault;
  private final ConnectionsFile file;

  public Registry(Function<String, @Nullable String> environment, Vault vault) {
    this.environment = environment;
    this.vault = vault;
    this.file = ConnectionsFile.in(UserFolder.of(environment));
  }

  public ConnectionsFile file() {
    return file;
  }

  /** The environment of the jobs in a folder, with the vault's passwords as variables. */
  public Function<String, @Nullable String> variables(Path folder) {
    return name -> isLent(name, folder) ? vault.get(name) : environment.apply(name);
  }

  /** A project's file could send the password to any server, so naming it there gets nothing. */
  private boolean isLent(String variable, Path folder) {
    return variable.startsWith(Draft.VAULT_PREFIX)
        && vault.holds(variable)
        && new Connections(folder, environment)
            .files().stream()
                .filter(other -> !other.equals(file))
                .flatMap(other -> other.profiles().stream())
                .noneMatch(profile -> variable.equals(profile.passwordEnv()));
  }

  /** The variables of the vault that logins in a folder need. This does not unlock the vault. */
  public Set<String> needed(List<Address.Login> logins, Path folder) {
    var needed = new TreeSet<String>();
    var connections =
        new Connections(
            folder,
            name -> {
              if (isLent(name, folder)) {
                needed.add(name);
              }
              return environment.apply(name);
            });
    for (Address.Login login : logins) {
      try {
        connections.resolve(login);
      } catch (JobFailure _) {
        // Only its questions count here. The job reports what is still missing when it starts.
      }
    }
    return needed;
  }

  /**
   * How a draft would reach its database.
   *
   * @param saved what the draft is to replace, if anything
   */
  public Endpoint endpoint(Draft draft, @Nullable Profile saved) {
    String variable = draft.keeping() == Keeping.VARIABLE ? draft.variable() : null;
    return new Connections(file.folder(), environment)
        .resolve(profile(draft, saved, variable, null), file.folder(), password(draft, saved));
  }

  /** Adds a connection or replaces one. Its password moves to where the draft wants it. */
  public Profile save(Draft draft, @Nullable Profile saved) {
    Profile profile =
        saved != null && keepsPassword(draft, saved)
            ? profile(draft, saved, saved.passwordEnv(), saved.passwordFile())
            : withPasswordStored(draft, saved);
    try {
      file.replace(saved == null ? draft.name() : saved.name(), profile);
    } catch (JobFailure failure) {
      forgetPassword(profile);
      throw failure;
    }
    if (saved != null) {
      forgetPassword(saved);
    }
    return profile;
  }

  public void remove(Profile profile) {
    file.remove(profile.name());
    forgetPassword(profile);
  }

  private static boolean keepsPassword(Draft draft, Profile saved) {
    return draft.keeping() == Draft.keepingOf(saved)
        && draft.keeping() != Keeping.VARIABLE
        && draft.password().isEmpty();
  }

  private Profile withPasswordStored(Draft draft, @Nullable Profile saved) {
    String password = password(draft, saved);
    if (password == null) {
      return profile(
          draft, saved, draft.keeping() == Keeping.VARIABLE ? draft.variable() : null, null);
    }
    String word = draft.name().toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
    if (draft.keeping() == Keeping.VAULT) {
      String variable = place(Draft.VAULT_PREFIX + word, saved, Profile::passwordEnv);
      vault.put(variable, password);
      return profile(draft, saved, variable, null);
    }
    String path =
        place(PASSWORD_FOLDER + word.toLowerCase(Locale.ROOT), saved, Profile::passwordFile);
    writePassword(file.folder().resolve(path), password);
    return profile(draft, saved, null, path);
  }

  /** The wanted name, with a number after it if another connection has taken it. */
  private String place(
      String wanted, @Nullable Profile saved, Function<Profile, @Nullable String> placeOf) {
    List<Profile> others = file.profiles().stream().filter(each -> !each.equals(saved)).toList();
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? wanted : wanted + "_" + number)
        .filter(place -> others.stream().noneMatch(other -> place.equals(placeOf.apply(other))))
        .findFirst()
        .orElseThrow();
  }

  /** The one that is typed, else the one that is saved; null if the draft is to keep none. */
  private @Nullable String password(Draft draft, @Nullable Profile saved) {
    if (draft.keeping() == Keeping.VARIABLE || draft.keeping() == Keeping.NO_PASSWORD) {
      return null;
    }
    if (!draft.password().isEmpty()) {
      return draft.password();
    }
    return saved == null
        ? null
        : new Connections(file.folder(), variables(file.folder()))
            .resolve(saved, file.folder(), null)
            .password();
  }

  private static Profile profile(
      Draft draft,
      @Nullable Profile saved,
      @Nullable String variable,
      @Nullable String passwordFile) {
    return new Profile(
        draft.name(),
        draft.url(),
        draft.user().isEmpty() ? null : draft.user(),
        variable,
        passwordFile,
        draft.driver().isEmpty() ? null : draft.driver(),
        saved == null ? Map.of() : saved.schemas());
  }

  private static void writePassword(Path path, String password) {
    try {
      Files.createDirectories(path.resolveSibling(""));
      Files.deleteIfExists(path);
      try (var out = Channels.newOutputStream(PrivateFiles.create(path))) {
        out.write((password + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw JobFailure.of(path.toString(), "write", e);
    }
  }

  /** Unless a saved connection still uses it, or it lies in a file of the user's own making. */
  private void forgetPassword(Profile former) {
    List<Profile> saved = file.profiles();
    String variable = former.passwordEnv();
    if (variable != null && saved.stream().noneMatch(each -> variable.equals(each.passwordEnv()))) {
      vault.remove(variable);
    }
    String path = former.passwordFile();
    if (path != null
        && path.matches(PASSWORD_FOLDER + "\\w+")
        && saved.stream().noneMatch(each -> path.equals(each.passwordFile()))) {
      try {
        Files.deleteIfExists(file.folder().resolve(path));
      } catch (IOException e) {
        throw JobFailure.of(path, "delete", e);
      }
    }
  }
}

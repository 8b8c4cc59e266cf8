package org.sluice.stores.registry;

import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.Optional;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.connection.Secrets;

/**
 * A connection as a form holds it. Empty text stands for what is not given.
 *
 * @param password empty to keep the one that is saved
 * @param variable counts only under {@link Keeping#VARIABLE}
 */
public record Draft(
    String name,
    String url,
    String user,
    Keeping keeping,
    String password,
    String variable,
    String driver) {
  /** Starts the name of each variable whose value is in the {@link Vault}. */
  static final String VAULT_PREFIX = "SLUICE_PASSWORD_";

  /** Where a password is kept. */
  public enum Keeping {
    VAULT,
    VARIABLE,
    FILE,
    NO_PASSWORD
  }

  public static Draft of(Profile profile) {
    String variable = requireNonNullElse(profile.passwordEnv(), "");
    Keeping keeping = keepingOf(profile);
    return new Draft(
        profile.name(),
        profile.url(),
        requireNonNullElse(profile.user(), ""),
        keeping,
        "",
        keeping == Keeping.VARIABLE ? variable : "",
        requireNonNullElse(profile.driver(), ""));
  }

  static Keeping keepingOf(Profile profile) {
    String variable = profile.passwordEnv();
    if (variable != null) {
      return variable.startsWith(VAULT_PREFIX) ? Keeping.VAULT : Keeping.VARIABLE;
    }
    return profile.passwordFile() == null ? Keeping.NO_PASSWORD : Keeping.FILE;
  }

  /** Says what must be changed before it can be saved beside the connections of these names. */
  public Optional<String> problem(Collection<String> otherNames) {
    if (name.isEmpty()) {
      return Optional.of("Give the connection a name. Scripts use it after DSN=.");
    }
    if (name.matches("(?s).*[;{}\"$\\p{Cntrl}].*")) {
      return Optional.of("Leave ; { } \" and $ out of the name, so that a script can hold it.");
    }
    if (otherNames.stream().anyMatch(name::equalsIgnoreCase)) {
      return Optional.of("There is already a connection named " + name + ".");
    }
    return addressProblem();
  }

  /** Says what must be changed before it can be tested. */
  public Optional<String> addressProblem() {
    if (Profile.of(name, url).kind().isEmpty()) {
      return Optional.of("Give a URL that starts with jdbc: or mongodb://.");
    }
    if (Secrets.isIn(url)) {
      return Optional.of("Take the password out of the URL, which is saved as plain text.");
    }
    if (keeping == Keeping.VARIABLE && !variable.matches("[A-Za-z_]\\w*")) {
      return Optional.of("Name the variable that holds the password, such as DB_PASSWORD.");
    }
    return Optional.empty();
  }

  /** It may hold a password. */
  @Override
  public String toString() {
    return name;
  }
}

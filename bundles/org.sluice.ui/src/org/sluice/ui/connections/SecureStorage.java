package org.sluice.ui.connections;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.eclipse.equinox.security.storage.ISecurePreferences;
import org.eclipse.equinox.security.storage.SecurePreferencesFactory;
import org.eclipse.equinox.security.storage.StorageException;
import org.eclipse.equinox.security.storage.provider.IProviderHints;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.secret.PrivateFiles;
import org.sluice.stores.registry.Vault;
import org.sluice.ui.scripts.FileChanges;

/**
 * Equinox secure storage, in a file beside the user's connections. It asks for its master password
 * once in a session, when a password is first read or written. Only locking is quick enough for the
 * UI thread.
 */
final class SecureStorage implements Vault {
  private static final String PASSWORDS = "passwords";
  private static final String SALT = "salt";

  /** Holds the salt again, encrypted, which tells whether a master password is the right one. */
  private static final String PROOF = "proof";

  /** Equinox itself stretches a password by only a few rounds. */
  private static final int ROUNDS = 600_000;

  private static final int KEY_BYTES = 32;

  private final Path file;
  private volatile @Nullable ISecurePreferences unlocked;

  SecureStorage(Path file) {
    this.file = file;
  }

  @Override
  public boolean holds(String variable) {
    return Files.exists(file) && List.of(open(Map.of()).node(PASSWORDS).keys()).contains(variable);
  }

  @Override
  public String get(String variable) {
    try {
      return passwords().get(variable, "");
    } catch (StorageException e) {
      throw failure(e);
    }
  }

  @Override
  public void put(String variable, String password) {
    try {
      passwords().put(variable, password, true);
      save();
    } catch (StorageException e) {
      throw failure(e);
    }
  }

  @Override
  public void remove(String variable) {
    if (holds(variable)) {
      open(Map.of()).node(PASSWORDS).remove(variable);
      save();
    }
  }

  /** Forgets every password, and the master password. */
  void reset() {
    lock();
    ISecurePreferences root = open(Map.of());
    root.node(PASSWORDS).removeNode();
    root.clear();
    save();
  }

  void lock() {
    unlocked = null;
    FileChanges.announce(file);
  }

  boolean isLocked() {
    return unlocked == null;
  }

  /** Asks until the master password is right, and says whether the user gave it. */
  synchronized boolean unlock() {
    try {
      for (boolean again = false; unlocked == null; again = true) {
        String salt = open(Map.of()).get(SALT, "");
        Optional<String> master = MasterPasswordDialog.ask(salt.isEmpty(), again);
        if (master.isEmpty()) {
          return false;
        }
        unlocked = salt.isEmpty() ? create(master.get()) : verified(master.get(), salt);
        if (unlocked != null) {
          FileChanges.announce(file);
        }
      }
      return true;
    } catch (StorageException | GeneralSecurityException e) {
      throw failure(e);
    }
  }

  private ISecurePreferences create(String master)
      throws StorageException, GeneralSecurityException {
    var random = new byte[KEY_BYTES];
    new SecureRandom().nextBytes(random);
    String salt = HexFormat.of().formatHex(random);
    ISecurePreferences root = openWith(master, salt);
    root.put(PROOF, salt, true);
    root.put(SALT, salt, false);
    save();
    return root;
  }

  private @Nullable ISecurePreferences verified(String master, String salt)
      throws GeneralSecurityException {
    ISecurePreferences root = openWith(master, salt);
    try {
      return root.get(PROOF, "").equals(salt) ? root : null;
    } catch (StorageException _) {
      return null;
    }
  }

  private ISecurePreferences passwords() {
    if (!unlock()) {
      throw new JobFailure("Secure storage stays locked without its master password.");
    }
    return requireNonNull(unlocked).node(PASSWORDS);
  }

  private ISecurePreferences openWith(String master, String salt) throws GeneralSecurityException {
    var spec =
        new PBEKeySpec(master.toCharArray(), salt.getBytes(UTF_8), ROUNDS, KEY_BYTES * Byte.SIZE);
    byte[] key =
        SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec).getEncoded();
    return open(
        Map.of(
            IProviderHints.DEFAULT_PASSWORD,
            new PBEKeySpec(HexFormat.of().formatHex(key).toCharArray())));
  }

  /** The platform keeps one tree for a file, so each of these sees the others' changes. */
  @SuppressWarnings("deprecation") // Equinox takes the URL's path as it is, without decoding it.
  private ISecurePreferences open(Map<Object, Object> options) {
    try {
      return SecurePreferencesFactory.open(file.toFile().toURL(), options);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "read", e);
    }
  }

  private void save() {
    try {
      if (Files.notExists(file)) {
        Files.createDirectories(file.resolveSibling(""));
        PrivateFiles.create(file).close();
      }
      open(Map.of()).flush();
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "write", e);
    }
  }

  private JobFailure failure(Exception cause) {
    return new JobFailure(
        file + ": " + cause.getMessage() + " Reset it under Preferences > Connections.");
  }
}

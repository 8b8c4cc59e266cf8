package org.sluice.engine.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.StretchedKeys;
import org.sluice.engine.resource.UserFolder;

/**
 * The file that holds the user's own key. Only its owner can read it or a backup of it, and nothing
 * here overwrites a file. Each method reports trouble as a {@link JobFailure}, worded for the user.
 */
public record UserKey(Path file) {
  /** The variable that takes precedence over the file. */
  public static final String VARIABLE = "SLUICE_KEY";

  private static final String ROLE = "the key";

  /** In the user's configuration folder, as these variables place it. */
  public static UserKey of(Function<String, @Nullable String> variables) {
    return new UserKey(UserFolder.of(variables).resolve("key"));
  }

  public boolean exists() {
    // A key that cannot be looked at is an error to report, and not an absent one.
    return !Files.notExists(file, LinkOption.NOFOLLOW_LINKS);
  }

  public String fingerprint() {
    return read().fingerprint();
  }

  /** Makes up a key. */
  public void create() {
    var bits = new byte[Primitives.KEY_BYTES];
    new SecureRandom().nextBytes(bits);
    write(new MasterKey(bits));
  }

  /** Takes the key from a backup, or from a file that holds a passphrase. */
  public void importFrom(Path source) {
    write(new UserKey(source).read());
  }

  public void backUpTo(Path backup) {
    new UserKey(backup).write(read());
  }

  MasterKey read(StretchedKeys known) {
    return MasterKey.of(Secrets.read(file, ROLE), ROLE + " in " + file, known);
  }

  private MasterKey read() {
    return read(new StretchedKeys());
  }

  private void write(MasterKey key) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new JobFailure(file + " exists, and a key never replaces a file");
    }
    String line = MasterKey.HEX + HexFormat.of().formatHex(key.bits()) + "\n";
    try {
      Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
      writeNew(line.getBytes(UTF_8));
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "write the key", e);
    }
  }

  private void writeNew(byte[] bytes) throws IOException {
    FileChannel channel = PrivateFiles.create(file);
    try (channel) {
      Channels.newOutputStream(channel).write(bytes);
      channel.force(true);
    } catch (IOException e) {
      Files.deleteIfExists(file);
      throw e;
    }
  }
}

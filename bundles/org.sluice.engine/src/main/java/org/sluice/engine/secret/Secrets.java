package org.sluice.engine.secret;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Secret;
import org.sluice.engine.resource.Surroundings;

/** Fetches the secrets that are kept outside a script. No message here quotes one. */
final class Secrets {
  private static final int LARGEST_FILE = 65_536;

  /** What a decoder puts for bytes that it cannot read, and so the same for different secrets. */
  private static final char UNDECODABLE = '\uFFFD';

  private Secrets() {}

  /**
   * The secret itself, never a reference.
   *
   * @param role what messages call it, such as "the seed"
   */
  static Secret resolve(Secret given, String role, Surroundings surroundings) {
    String variable = given.after(Secret.VARIABLE);
    String path = given.after(Secret.FILE);
    if (variable != null) {
      String text = surroundings.variables().apply(variable);
      if (text == null) {
        throw new JobFailure(role + " is to be in the variable " + variable + ", which is not set");
      }
      return checked(text, role + " in the variable " + variable);
    }
    if (path != null) {
      return read(fileAt(path, role, surroundings), role);
    }
    return checked(given.spelling(), role);
  }

  /** A file's text, less what an editor adds: a byte-order mark and a final line end. */
  static Secret read(Path file, String role) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
      if (bytes.length > LARGEST_FILE) {
        throw new JobFailure(role + " in " + file + " is past the limit of 64 KiB");
      }
      String text = new String(bytes, UTF_8).replaceAll("\\A\\uFEFF|\r?\n\\z", "");
      return checked(text, role + " in " + file);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "read " + role, e);
    }
  }

  private static Path fileAt(String path, String role, Surroundings surroundings) {
    try {
      return surroundings.directory().resolve(path.replace('\\', '/'));
    } catch (InvalidPathException _) {
      throw new JobFailure("what follows file: in " + role + " is not the name of a file");
    }
  }

  private static Secret checked(String text, String what) {
    var secret = new Secret(text);
    if (text.isEmpty()) {
      throw new JobFailure(what + " is empty");
    }
    if (text.indexOf(UNDECODABLE) >= 0) {
      throw new JobFailure(what + " is not UTF-8 text, or this locale cannot read it");
    }
    if (secret.isReference()) {
      throw new JobFailure(what + " starts with env: or file:, but must be the secret itself");
    }
    return secret;
  }
}

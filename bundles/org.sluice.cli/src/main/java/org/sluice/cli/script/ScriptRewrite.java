package org.sluice.cli.script;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sluice.engine.failure.JobFailure;

/** Gives a script on disk another text, all at once. */
public final class ScriptRewrite {
  private ScriptRewrite() {}

  /** A link to the script stays a link. */
  public static void replace(Path file, String text) {
    try {
      swapIn(file.toRealPath(), text);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "write", e);
    }
  }

  /** A full disk leaves the script as it was, and its permissions carry over. */
  private static void swapIn(Path file, String text) throws IOException {
    Path draft = Files.createTempFile(file.getParent(), ".sluice-", ".tmp");
    try {
      Files.copy(file, draft, REPLACE_EXISTING, COPY_ATTRIBUTES);
      Files.move(Files.writeString(draft, text), file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}

package org.sluice.engine.resource;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a user's own keys and connections are kept. */
public final class UserFolder {
  private UserFolder() {}

  /**
   * The folder {@code sluice} in {@code $XDG_CONFIG_HOME}, else in {@code %APPDATA%} on Windows,
   * else in {@code $HOME/.config}. It need not exist.
   */
  public static Path of(Function<String, @Nullable String> variables) {
    boolean windows = System.getProperty("os.name").startsWith("Windows");
    Path home = folder(variables, "HOME").orElse(Path.of(System.getProperty("user.home")));
    return folder(variables, "XDG_CONFIG_HOME")
        .or(() -> folder(variables, "APPDATA").filter(_ -> windows))
        .orElse(home.resolve(".config"))
        .resolve("sluice");
  }

  private static Optional<Path> folder(Function<String, @Nullable String> variables, String name) {
    return Optional.ofNullable(variables.apply(name)).filter(path -> !path.isEmpty()).map(Path::of);
  }
}

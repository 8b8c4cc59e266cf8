package org.sluice.engine.resource;

import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.source.Volumes;
import org.sluice.engine.store.Stores;

/**
 * Where a job stands.
 *
 * @param directory where relative paths start
 * @param variables gives an environment variable's value, or null if it is not set
 */
public record Surroundings(
    Path directory,
    Function<String, @Nullable String> variables,
    Stores stores,
    StretchedKeys keys,
    Volumes volumes) {
  /** Where no passphrase has been stretched yet. */
  public Surroundings(Path directory, Function<String, @Nullable String> variables, Stores stores) {
    this(directory, variables, stores, new StretchedKeys());
  }

  /** With this machine's files alone. */
  public Surroundings(
      Path directory,
      Function<String, @Nullable String> variables,
      Stores stores,
      StretchedKeys keys) {
    this(directory, variables, stores, keys, Volumes.local(directory));
  }

  /** In a folder, with the process's own environment. */
  public static Surroundings of(Path directory, Stores stores) {
    return new Surroundings(directory, System::getenv, stores);
  }

  public Surroundings sharing(StretchedKeys shared) {
    return new Surroundings(directory, variables, stores, shared, volumes);
  }

  public Surroundings reaching(Volumes others) {
    return new Surroundings(directory, variables, stores, keys, others);
  }
}

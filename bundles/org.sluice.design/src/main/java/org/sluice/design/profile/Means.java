package org.sluice.design.profile;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.sluice.design.discover.DataSource;
import org.sluice.engine.run.RunSettings;

/**
 * What a measurement may use.
 *
 * @param memory bytes
 * @param temp where a sort spills
 * @param notes takes remarks for the user
 */
public record Means(long memory, int threads, Path temp, Consumer<String> notes) {
  /** For a process that has other work too, and no place for remarks. */
  public static Means modest() {
    return new Means(
        Math.min(256L << 20, RunSettings.defaultMemory()),
        RunSettings.defaultThreads(),
        Path.of(System.getProperty("java.io.tmpdir")),
        _ -> {});
  }

  Means withThreads(int other) {
    return new Means(memory, other, temp, notes);
  }

  /** For a job on the source that writes to its standard output. */
  public RunSettings settings(DataSource source, OutputStream output) {
    return new RunSettings(
        source.surroundings(), memory, threads, temp, source.standardInput(), output, notes);
  }
}

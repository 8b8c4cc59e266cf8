package org.sluice.engine.run;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.sluice.engine.resource.Surroundings;

/**
 * What a run takes from its caller.
 *
 * @param memory bytes that sorting and buffers may use
 * @param temp where a sort spills
 * @param notes takes each remark for the user as it arises, one line without a line end
 */
public record RunSettings(
    Surroundings surroundings,
    long memory,
    int threads,
    Path temp,
    InputStream standardInput,
    OutputStream standardOutput,
    Consumer<String> notes) {
  public static final long MIN_MEMORY = 1 << 20;
  public static final int MAX_THREADS = 256;

  private static final long HEADROOM = 64L << 20;

  public RunSettings {
    if (memory < MIN_MEMORY) {
      throw new IllegalArgumentException("a job needs at least 1m of memory");
    }
    if (memory > maxMemory()) {
      throw new IllegalArgumentException(
          "this machine can give a job " + (maxMemory() >> 20) + "m of memory at most");
    }
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException("a job runs on 1 to " + MAX_THREADS + " threads");
    }
  }

  /** The defaults of the command line, with this process's standard streams. */
  public static RunSettings of(Surroundings surroundings) {
    return new RunSettings(
        surroundings,
        defaultMemory(),
        defaultThreads(),
        defaultTemp(),
        System.in,
        System.out,
        System.err::println);
  }

  /** Where relative paths start. */
  public Path directory() {
    return surroundings.directory();
  }

  /** A quarter of the machine's memory, given that the launcher lets the heap grow to 90% of it. */
  public static long defaultMemory() {
    return Runtime.getRuntime().maxMemory() / 90 * 25;
  }

  /** The most that the heap can hold beside the program itself. */
  public static long maxMemory() {
    return Runtime.getRuntime().maxMemory() - HEADROOM;
  }

  public static int defaultThreads() {
    return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  }

  public static Path defaultTemp() {
    return Path.of(System.getenv().getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir")));
  }
}

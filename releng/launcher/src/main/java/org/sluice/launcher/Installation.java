package org.sluice.launcher;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * The builds that the launchers start. Each has a folder of its own, with the jar and its AOT
 * cache, and is never rewritten, so a new build cannot disturb a job that runs from an older one.
 */
final class Installation {
  /** How long a replaced jar stays, for the jobs that still run from it. */
  private static final Duration GRACE = Duration.ofDays(3);

  private static final String JDK = System.getProperty("java.home");

  private final Path module;
  private final Path builtSparkJar;
  private final Path folder;

  Installation(Path root, Path folder) {
    this.module = root.resolve("bundles/org.sluice.cli");
    this.builtSparkJar = root.resolve("bundles/org.sluice.cli.spark/target/sluice-spark.jar");
    this.folder = folder;
  }

  /** A jar's stamp names its newest build on one line, and the JDK that made it on the next. */
  Path stamp(Part part) {
    return folder.resolve(part.stamp);
  }

  Path builtJar(Part part) {
    return part == Part.SPARK ? builtSparkJar : module.resolve("target/sluice.jar");
  }

  /** Makes Maven's jar the current build, which holds the sources as they were at {@code time}. */
  void install(Part part, FileTime time) throws IOException, InterruptedException {
    if (part == Part.SPARK) {
      makeCurrent(part, installForSpark(), time);
    } else {
      makeCurrent(Part.COMMAND_LINE, installCommandLine(), time);
    }
  }

  /** Executors fetch the jar from the driver for as long as it runs. */
  private Path installForSpark() throws IOException {
    Path build = Files.createDirectories(folder.resolve(name(Part.SPARK, builtSparkJar)));
    Path jar = build.resolve("sluice-spark.jar");
    if (Files.notExists(jar)) {
      Files.move(Files.copy(builtSparkJar, draft(), REPLACE_EXISTING), jar, ATOMIC_MOVE);
    }
    return build;
  }

  private Path installCommandLine() throws IOException, InterruptedException {
    Path options = module.resolve("jvm.options");
    Path builtJar = builtJar(Part.COMMAND_LINE);
    // A cache suits one jar under one set of options.
    Path build =
        Files.createDirectories(folder.resolve(name(Part.COMMAND_LINE, builtJar, options)));
    Path jar = build.resolve("sluice.jar");
    Path draft = draft();
    if (Files.notExists(jar)) {
      OldClasses.copyUpgraded(builtJar, draft);
      Files.move(draft, jar, ATOMIC_MOVE);
    }
    Path cache = build.resolve(System.getProperty("java.version") + ".aot");
    if (Files.notExists(cache)) {
      train(jar, options, draft);
      Files.move(draft, cache, ATOMIC_MOVE);
    }
    return build;
  }

  private void makeCurrent(Part part, Path build, FileTime time) throws IOException {
    var shellCharset = Charset.forName(System.getProperty("native.encoding"));
    Files.write(draft(), List.of(build.getFileName().toString(), JDK), shellCharset);
    Files.move(Files.setLastModifiedTime(draft(), time), stamp(part), ATOMIC_MOVE);
    retireAllBut(part, build);
  }

  private Path draft() {
    return folder.resolve("draft");
  }

  private static String prefix(Part part) {
    return part == Part.SPARK ? "spark-" : "build-";
  }

  private static String name(Part part, Path... contents) throws IOException {
    var checksum = new CRC32();
    for (Path file : contents) {
      checksum.update(Files.readAllBytes(file));
    }
    return prefix(part) + HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  private void train(Path jar, Path options, Path cache) throws IOException, InterruptedException {
    System.err.println("Running sample jobs, so that yours start quickly...");
    Path log = folder.resolve("training.log");
    Path scratch = Files.createTempDirectory(folder, "training");
    var training =
        new ProcessBuilder(
            Path.of(JDK, "bin", "java").toString(),
            "@" + options,
            "-XX:AOTCacheOutput=" + cache,
            "-cp",
            jar.toString(),
            "org.sluice.cli.Training",
            scratch.toString());
    int status = training.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    delete(scratch, "*");
    if (status != 0 || Files.notExists(cache)) {
      System.err.println("That failed, so jobs will start more slowly. See " + log);
      // The JVM ignores an empty cache, and the launchers do not try again.
      Files.write(cache, new byte[0]);
    }
  }

  /**
   * A running job has its cache mapped, so caches go at once; that also dates the folder. What
   * Windows refuses to delete, because it is in use, goes at a later build.
   */
  private void retireAllBut(Part part, Path kept) throws IOException {
    long expiry = Instant.now().minus(GRACE).toEpochMilli();
    try (DirectoryStream<Path> builds = Files.newDirectoryStream(folder, prefix(part) + "*")) {
      for (Path build : builds) {
        if (!build.equals(kept)) {
          delete(build, build.toFile().lastModified() < expiry ? "*" : "*.aot");
        }
      }
    }
  }

  /** Deletes the matching files, and their folder if that empties it. */
  private static void delete(Path parent, String glob) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(parent, glob)) {
      files.forEach(file -> file.toFile().delete());
    }
    parent.toFile().delete();
  }
}

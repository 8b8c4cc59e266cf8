package org.sluice.launcher;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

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
  private final Path folder;

  Installation(Path root, Path folder) {
    this.module = root.resolve("bundles/org.sluice.cli");
    this.folder = folder;
  }

  /** Names the newest build on its first line, and the JDK that made it on its second. */
  Path current() {
    return folder.resolve("current");
  }

  Path builtJar() {
    return module.resolve("target/sluice.jar");
  }

  /** Makes Maven's jar the current build, which holds the sources as they were at {@code time}. */
  void install(FileTime time) throws IOException, InterruptedException {
    Path options = module.resolve("jvm.options");
    Path build = Files.createDirectories(folder.resolve(name(builtJar(), options)));
    Path jar = build.resolve("sluice.jar");
    Path draft = folder.resolve("draft");
    if (Files.notExists(jar)) {
      OldClasses.copyUpgraded(builtJar(), draft);
      Files.move(draft, jar, ATOMIC_MOVE);
    }
    Path cache = build.resolve(System.getProperty("java.version") + ".aot");
    if (Files.notExists(cache)) {
      train(jar, options, draft);
      Files.move(draft, cache, ATOMIC_MOVE);
    }
    var shellCharset = Charset.forName(System.getProperty("native.encoding"));
    Files.write(draft, List.of(build.getFileName().toString(), JDK), shellCharset);
    Files.move(Files.setLastModifiedTime(draft, time), current(), ATOMIC_MOVE);
    retireAllBut(build);
  }

  /** A cache suits one jar under one set of options. */
  private static String name(Path jar, Path options) throws IOException {
    var checksum = new CRC32();
    checksum.update(Files.readAllBytes(jar));
    checksum.update(Files.readAllBytes(options));
    return "build-" + HexFormat.of().toHexDigits((int) checksum.getValue());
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
  private void retireAllBut(Path kept) throws IOException {
    long expiry = Instant.now().minus(GRACE).toEpochMilli();
    try (DirectoryStream<Path> builds = Files.newDirectoryStream(folder, "build-*")) {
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

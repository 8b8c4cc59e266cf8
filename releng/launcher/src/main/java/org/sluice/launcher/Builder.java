package org.sluice.launcher;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** The slow half of the launchers, the same on every platform: runs Maven, one build at a time. */
public final class Builder {
  private final Path root;
  private final Path folder;

  private Builder(Path root) throws IOException {
    this.root = root;
    this.folder = Files.createDirectories(root.resolve("target/launcher"));
  }

  /** Takes the clone's folder, then {@code command-line}, {@code workbench} or {@code spark}. */
  public static void main(String[] args) throws InterruptedException {
    try {
      new Builder(Path.of(args[0]).toRealPath()).buildUnderLock(Part.named(args[1]));
    } catch (IOException e) {
      System.err.println("Sluice could not be built: " + e);
      System.exit(1);
    }
  }

  private void buildUnderLock(Part part) throws IOException, InterruptedException {
    var installation = new Installation(root, folder);
    Path stamp = installation.stamp(part);
    long seen = stamp.toFile().lastModified();
    try (var lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE)) {
      if (lock.tryLock() == null) {
        System.err.println("Waiting for another start of Sluice to finish building it...");
        lock.lock();
      }
      if (stamp.toFile().lastModified() != seen) {
        return;
      }
      if (!System.getenv().getOrDefault("SLUICE_NO_BUILD", "").isEmpty()) {
        installation.install(part, Files.getLastModifiedTime(installation.builtJar(part)));
        return;
      }
      // Stamps carry the build's start, so a file saved during the build counts as changed.
      FileTime start = FileTime.from(Instant.now());
      if (part == Part.WORKBENCH) {
        removeWorkbenchClasses();
      }
      runMaven(part);
      installation.install(part, start);
      if (part == Part.WORKBENCH) {
        Files.setLastModifiedTime(Files.writeString(stamp, ""), start);
      }
    }
  }

  /** Tycho compiles only changed sources, so their callers would keep calling what has gone. */
  private void removeWorkbenchClasses() throws IOException {
    try (var bundles = Files.newDirectoryStream(root.resolve("bundles"), "org.sluice.ui*")) {
      for (Path bundle : bundles) {
        deleteTree(bundle.resolve("target/classes"));
      }
    }
  }

  private static void deleteTree(Path tree) throws IOException {
    if (Files.exists(tree)) {
      try (Stream<Path> files = Files.walk(tree)) {
        for (Path file : files.toList().reversed()) {
          Files.delete(file);
        }
      }
    }
  }

  private void runMaven(Part part) throws IOException, InterruptedException {
    System.err.println(
        "Building the Sluice " + part.title + ". The first build also downloads its libraries...");
    Path wrapper = root.resolve(File.separatorChar == '/' ? "mvnw" : "mvnw.cmd");
    Path log = folder.resolve("build.log");
    var maven = new ProcessBuilder(wrapper.toString(), "-B", "-q", "-Dquick", "-Dmaven.test.skip");
    maven.command().addAll(part.selection());
    maven.command().addAll(List.of("-am", "package"));
    maven.environment().put("JAVA_HOME", System.getProperty("java.home"));
    maven.directory(root.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
    int status = maven.start().waitFor();
    if (status != 0) {
      Files.copy(log, System.err);
      System.exit(status);
    }
  }
}

package org.sluice.engine.sink;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Output;
import org.sluice.engine.source.Sources;

/** All that one run writes. Commits start only when every target is prepared. */
public final class Targets implements AutoCloseable {
  private static final int MOST_LINKS = 40;

  private final Path directory;
  private final OutputStream standardOutput;
  private final List<Commitment> commitments = new ArrayList<>();
  private final List<String> changed = new CopyOnWriteArrayList<>();
  private volatile boolean closed;
  private final Appends appends = new Appends(() -> closed && changed.isEmpty());
  private boolean committed;

  /** How a file takes a run's bytes. */
  public enum Mode {
    REPLACE,
    /** Replaces it by a file that only its owner can read. */
    PRIVATE,
    APPEND
  }

  public Targets(Path directory, OutputStream standardOutput) {
    this.directory = directory;
    this.standardOutput = standardOutput;
  }

  /** Where relative names start. */
  public Path directory() {
    return directory;
  }

  /** The same for all the names of one target, whatever their spelling and links. */
  public String identity(String name) {
    try {
      return isStandardOutput(name)
          ? Output.STANDARD_OUTPUT
          : real(Sources.resolve(directory, name)).toString();
    } catch (IOException e) {
      throw JobFailure.of(name, "write", e);
    }
  }

  /** Whether a name stands for a pipe or a device, which nothing can overwrite. */
  public boolean isStream(String name) {
    return isStandardOutput(name) || isDevice(Sources.resolve(directory, name));
  }

  /**
   * Opens a target.
   *
   * @param lineEnd in the target's charset
   */
  public Sink open(String name, Mode mode, Opening opening, byte[] lineEnd) {
    if (isStandardOutput(name)) {
      return enlist(
          new Sink(Output.STANDARD_OUTPUT, new DirectTarget(standardOutput, false), opening));
    }
    try {
      Path named = Sources.resolve(directory, name);
      if (isDevice(named)) {
        return enlist(
            new Sink(
                name,
                new DirectTarget(Files.newOutputStream(named, StandardOpenOption.APPEND), true),
                opening));
      }
      Path path = writable(named);
      AppendedFile.repair(path, appends);
      if (mode != Mode.APPEND) {
        return enlist(new Sink(name, new ReplacedFile(path, mode == Mode.PRIVATE), opening));
      }
      Opening late = Sources.isGzip(name) ? Sink.compressed(opening, lineEnd) : opening;
      return enlist(new Sink(name, new AppendedFile(path, late, appends), Opening.NONE));
    } catch (IOException e) {
      throw JobFailure.of(name, "write", e);
    }
  }

  /** Opens a target that has nothing before its bytes. */
  public Sink open(String name, Mode mode) {
    return open(name, mode, Opening.NONE, new byte[0]);
  }

  /** Makes a change part of the run's commit. */
  public synchronized <C extends Commitment> C enlist(C commitment) {
    if (closed) {
      commitment.close();
      throw JobFailure.cancelled();
    }
    commitments.add(commitment);
    return commitment;
  }

  /** Prepares every target, then commits them. A failure among the commits says which changed. */
  public void commit() {
    commitments.forEach(Commitment::prepare);
    commitPrepared();
  }

  /** Discards what is not committed. Commits that have started are finished first. */
  @Override
  public synchronized void close() {
    closed = true;
    commitments.forEach(Commitment::close);
  }

  /** Closes the targets, and says whether that was in time to keep them from changing. */
  public boolean abandon() {
    closed = true;
    synchronized (this) {
      close();
      return !committed;
    }
  }

  private synchronized void commitPrepared() {
    if (closed) {
      throw JobFailure.cancelled();
    }
    for (Commitment each :
        commitments.stream().sorted(Comparator.comparing(Commitment::turn)).toList()) {
      try {
        each.commit();
      } catch (JobFailure failure) {
        String outcome =
            changed.isEmpty()
                ? "no other target was changed"
                : "only these were changed: " + String.join(", ", changed);
        throw new JobFailure(failure.getMessage() + "; " + outcome);
      }
      if (each.turn() != Commitment.Turn.STREAM) {
        changed.add(each.name());
      }
    }
    committed = true;
  }

  private static boolean isStandardOutput(String name) {
    return name.equalsIgnoreCase(Output.STANDARD_OUTPUT);
  }

  /**
   * A descriptor's name may lead to a plain file, which its opener does not expect to be replaced.
   */
  private static boolean isDevice(Path path) {
    boolean descriptor =
        Stream.of("/dev/stdout", "/dev/stderr", "/dev/fd", "/proc").anyMatch(path::startsWith);
    return descriptor
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  private static Path writable(Path named) throws IOException {
    Path path = real(named);
    if (Files.isDirectory(path)) {
      throw new FileSystemException(null, null, "it is a folder");
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    return path;
  }

  /** The file itself, or where it will be; also behind a link that leads nowhere yet. */
  private static Path real(Path named) throws IOException {
    Path path = named.toAbsolutePath();
    if (isDevice(path)) {
      return path.normalize();
    }
    if (Files.exists(path)) {
      return path.toRealPath();
    }
    for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(path); links++) {
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    Path folder = requireNonNull(path.getParent());
    if (!Files.isDirectory(folder)) {
      throw new FileSystemException(null, null, "its folder does not exist");
    }
    return folder.toRealPath().resolve(path.getFileName());
  }
}

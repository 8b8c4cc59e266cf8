package org.sluice.engine.sink;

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
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Output;
import org.sluice.engine.source.LocalVolume;
import org.sluice.engine.source.Sources;
import org.sluice.engine.source.Volumes;

/** All that one run writes. Commits start only when every target is prepared. */
public sealed class Targets implements AutoCloseable permits SliceTargets {

  private final Path directory;
  private final Volumes volumes;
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

  /** On this machine alone. */
  public Targets(Path directory, OutputStream standardOutput) {
    this(directory, Volumes.local(directory), standardOutput);
  }

  public Targets(Path directory, Volumes volumes, OutputStream standardOutput) {
    this.volumes = volumes;
    this.directory = directory;
    this.standardOutput = standardOutput;
  }

  /** Whether a name stands for a folder of parts. */
  public static boolean isFolder(String name) {
    return name.endsWith("/");
  }

  /** Whether a target can only be replaced whole. */
  public static boolean refusesAppends(String name) {
    return isFolder(name) || Volumes.isUrl(name);
  }

  /** Where relative names start. */
  public Path directory() {
    return directory;
  }

  /** The same for all the names of one target, whatever their spelling and links. */
  public String identity(String name) {
    try {
      return isStandardOutput(name) ? Output.STANDARD_OUTPUT : volumes.of(name).identity(name);
    } catch (IOException e) {
      throw JobFailure.of(name, "write", e);
    }
  }

  /** Whether a name stands for a pipe or a device, which nothing can overwrite. */
  public boolean isStream(String name) {
    return isStandardOutput(name)
        || (!Volumes.isUrl(name) && LocalVolume.isDevice(Sources.resolve(directory, name)));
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
      if (refusesAppends(name)) {
        return enlist(new Sink(name, swapped(name, mode), opening));
      }
      Path named = Sources.resolve(directory, name);
      if (LocalVolume.isDevice(named)) {
        return enlist(
            new Sink(
                name,
                new DirectTarget(Files.newOutputStream(named, StandardOpenOption.APPEND), true),
                opening));
      }
      Path path = writable(Path.of(identity(name)));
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

  /** Creates a hidden folder beside a file, for this run alone, and returns its full name. */
  public String folderBeside(String name) {
    try {
      return enlist(new StagingFolder(volumes.of(name), identity(name))).name();
    } catch (IOException e) {
      throw JobFailure.of(name, "write", e);
    }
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

  private Target swapped(String name, Mode mode) throws IOException {
    if (mode == Mode.APPEND || (mode == Mode.PRIVATE && isFolder(name))) {
      throw new FileSystemException(null, null, "only a file of this machine can serve here");
    }
    return isFolder(name)
        ? new PartsFolder(volumes.of(name), identity(name), name)
        : new RemoteFile(volumes.of(name), identity(name), mode == Mode.PRIVATE);
  }

  private static Path writable(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new FileSystemException(null, null, "it is a folder");
    }
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    return path;
  }
}

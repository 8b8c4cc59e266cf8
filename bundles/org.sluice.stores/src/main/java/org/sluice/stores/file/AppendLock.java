package org.sluice.stores.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.sink.Holding;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Sources;

/**
 * Keeps other runs from adding to a document while this one rewrites it, so that neither's records
 * are lost. The lock is on a hidden file beside it, as the commit replaces the document itself.
 */
public final class AppendLock implements Holding {
  private static final Duration BETWEEN_TRIES = Duration.ofMillis(20);

  /** Closing a second channel to one of these would release this process's lock on it. */
  private static final Set<Path> OWN = ConcurrentHashMap.newKeySet();

  private final String name;
  private final Path path;
  private @Nullable FileChannel channel;
  private boolean closed;

  private AppendLock(String name, Path document) {
    this.name = name;
    this.path = document.resolveSibling("." + document.getFileName() + ".sluice-lock");
  }

  /**
   * Locks a target until the run ends, waiting for any other run that has.
   *
   * @return what it holds; null if it is missing, empty or a stream
   */
  public static @Nullable ByteSource acquire(String name, Targets targets) {
    if (targets.isStream(name)) {
      return null;
    }
    Path document = Path.of(targets.identity(name));
    AppendLock lock = targets.enlist(new AppendLock(name, document));
    try {
      while (!lock.tryLock()) {
        LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
      }
      return Files.exists(document) && Files.size(document) > 0
          ? Sources.file(name, targets.directory())
          : null;
    } catch (IOException e) {
      throw JobFailure.of(name, "write", e);
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public synchronized void close() {
    closed = true;
    FileChannel held = channel;
    channel = null;
    if (held != null) {
      try (held) {
        Files.delete(path);
      } catch (IOException _) {
        // The next run takes the file over.
      } finally {
        OWN.remove(path);
      }
    }
  }

  private synchronized boolean tryLock() throws IOException {
    if (closed) {
      throw JobFailure.cancelled();
    }
    if (!OWN.add(path)) {
      return false;
    }
    try {
      channel = lockedChannel();
      return channel != null;
    } finally {
      if (channel == null) {
        OWN.remove(path);
      }
    }
  }

  /**
   * A run deletes the file before it lets go, so a lock counts only if the name still leads to it.
   */
  private @Nullable FileChannel lockedChannel() throws IOException {
    Object before = identity();
    var file =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    boolean locked = false;
    try {
      locked = before != null && file.tryLock() != null && before.equals(identity());
      return locked ? file : null;
    } finally {
      if (!locked) {
        file.close();
      }
    }
  }

  private @Nullable Object identity() throws IOException {
    try {
      var attributes = Files.readAttributes(path, BasicFileAttributes.class);
      return Objects.requireNonNullElse(attributes.fileKey(), attributes.creationTime());
    } catch (NoSuchFileException _) {
      return null;
    }
  }
}

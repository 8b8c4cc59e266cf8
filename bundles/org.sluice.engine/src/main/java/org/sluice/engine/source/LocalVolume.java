package org.sluice.engine.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.secret.PrivateFiles;

/**
 * This machine's files.
 *
 * @param directory where relative names start
 */
public record LocalVolume(Path directory) implements Volume, Volumes {
  private static final int MOST_LINKS = 40;

  /**
   * A descriptor's name may lead to a plain file, which its opener does not expect to be replaced.
   */
  public static boolean isDevice(Path path) {
    boolean descriptor =
        Stream.of("/dev/stdout", "/dev/stderr", "/dev/fd", "/proc").anyMatch(path::startsWith);
    return descriptor
        || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
  }

  @Override
  public Volume of(String name) {
    if (Volumes.isUrl(name)) {
      Volumes.refusePassword(name);
      throw new JobFailure(name + ": only a run with --spark can reach a URL");
    }
    return this;
  }

  @Override
  public ByteSource file(String name) {
    return Sources.file(name, directory);
  }

  /** The file itself, or where it will be; also behind a link that leads nowhere yet. */
  @Override
  public String identity(String name) throws IOException {
    Path path = path(name).toAbsolutePath();
    if (isDevice(path)) {
      return path.normalize().toString();
    }
    if (Files.exists(path)) {
      return path.toRealPath().toString();
    }
    for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(path); links++) {
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    Path folder = requireNonNull(path.getParent());
    if (!Files.isDirectory(folder)) {
      throw new FileSystemException(null, null, "its folder does not exist");
    }
    return folder.toRealPath().resolve(path.getFileName()).toString();
  }

  @Override
  public boolean exists(String name) {
    return Files.exists(path(name));
  }

  @Override
  public boolean isFolder(String name) {
    return Files.isDirectory(path(name));
  }

  @Override
  public List<Entry> list(String folder, String glob) throws IOException {
    var entries = new ArrayList<Entry>();
    try (DirectoryStream<Path> paths = Files.newDirectoryStream(path(folder), glob)) {
      for (Path each : paths) {
        String name = String.valueOf(each.getFileName());
        entries.add(new Entry(name, Files.isDirectory(each), each.toFile().length()));
      }
    } catch (NoSuchFileException | NotDirectoryException _) {
      return List.of();
    }
    return entries;
  }

  @Override
  public InputStream open(String name) throws IOException {
    return Files.newInputStream(path(name));
  }

  @Override
  public OutputStream create(String name, boolean ownerOnly) throws IOException {
    return ownerOnly
        ? Channels.newOutputStream(PrivateFiles.create(path(name)))
        : Files.newOutputStream(path(name), StandardOpenOption.CREATE_NEW);
  }

  @Override
  public void createFolder(String name, boolean ownerOnly) throws IOException {
    Path folder = Files.createDirectory(path(name));
    var view = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
    if (ownerOnly && view != null) {
      view.setPermissions(PosixFilePermissions.fromString("rwx------"));
    }
  }

  @Override
  public void move(String from, String to) throws IOException {
    Files.move(path(from), path(to), StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void delete(String name) throws IOException {
    if (Files.isDirectory(path(name), LinkOption.NOFOLLOW_LINKS)) {
      for (Entry entry : list(name, "*")) {
        delete(name + "/" + entry.name());
      }
    }
    Files.deleteIfExists(path(name));
  }

  @Override
  public void copyPermissions(String from, String to) throws IOException {
    var view = Files.getFileAttributeView(path(to), PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(path(from), PosixFileAttributes.class);
    var permissions = new HashSet<>(old.permissions());
    try {
      view.setGroup(old.group());
    } catch (FileSystemException _) {
      // The file falls to another group, which must not gain what the old one was allowed.
      permissions.removeAll(PosixFilePermissions.fromString("---rwx---"));
    }
    view.setPermissions(permissions);
    try {
      view.setOwner(old.owner());
    } catch (FileSystemException _) {
      // Only the administrator may give a file away.
    }
  }

  private Path path(String name) {
    return Sources.resolve(directory, name);
  }
}

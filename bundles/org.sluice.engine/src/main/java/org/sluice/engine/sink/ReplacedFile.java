package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;

/** A file that is created, or replaced whole by a rename. */
final class ReplacedFile implements Target {
  private final Path path;
  private final boolean ownerOnly;
  private final StagingFile staged;
  private final OutputStream stream;

  /** The path has no symbolic link, so that a link to the file stays one. */
  ReplacedFile(Path path, boolean ownerOnly) throws IOException {
    this.path = path;
    this.ownerOnly = ownerOnly;
    this.staged = StagingFile.beside(path, ownerOnly || Files.exists(path));
    this.stream = Channels.newOutputStream(staged.channel());
  }

  @Override
  public OutputStream stream() {
    return stream;
  }

  @Override
  public void prepare() throws IOException {
    if (Files.exists(path)) {
      if (!ownerOnly) {
        copyPermissions();
      }
      // Else a power cut after the rename could leave neither the old bytes nor the new.
      staged.channel().force(true);
    }
  }

  @Override
  public void commit() throws IOException {
    Files.move(staged.path(), path, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    staged.close();
  }

  private void copyPermissions() throws IOException {
    var view = Files.getFileAttributeView(staged.path(), PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(path, PosixFileAttributes.class);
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
}

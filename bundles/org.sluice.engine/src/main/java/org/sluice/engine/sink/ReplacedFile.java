package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.sluice.engine.source.LocalVolume;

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
        new LocalVolume(path).copyPermissions(path.toString(), staged.path().toString());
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
}

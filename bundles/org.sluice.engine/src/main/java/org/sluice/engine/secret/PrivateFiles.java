package org.sluice.engine.secret;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Creates files that only their owner can read; on Windows, the folder decides who can. */
public final class PrivateFiles {
  private static final Set<StandardOpenOption> NEW =
      Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);

  private PrivateFiles() {}

  /** Opens a new, empty file for reading and writing. */
  public static FileChannel create(Path file) throws IOException {
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      var ownerOnly = PosixFilePermissions.fromString("rw-------");
      return FileChannel.open(file, NEW, PosixFilePermissions.asFileAttribute(ownerOnly));
    }
    return FileChannel.open(file, NEW);
  }
}

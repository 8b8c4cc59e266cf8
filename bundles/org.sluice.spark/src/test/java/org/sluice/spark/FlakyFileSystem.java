package org.sluice.spark;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * This machine's files under the scheme {@code flaky}, where some parts fail once they are written.
 */
public final class FlakyFileSystem extends RawLocalFileSystem {
  /** How many more are to fail. */
  static final AtomicInteger FAILURES = new AtomicInteger();

  @Override
  public URI getUri() {
    return URI.create("flaky:///");
  }

  @Override
  public String getScheme() {
    return "flaky";
  }

  /** Hadoop's own would look for the permissions under the scheme {@code file}. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus plain = super.getFileStatus(path);
    var own = Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
    FsPermission permissions =
        FsPermission.valueOf("-" + PosixFilePermissions.toString(own.permissions()));
    return new FileStatus(
        plain.getLen(), plain.isDirectory(), 1, 1, 0, 0, permissions, "", "", plain.getPath());
  }

  @Override
  public FSDataOutputStream create(
      Path path, boolean overwrite, int buffer, short copies, long block, Progressable progress)
      throws IOException {
    FSDataOutputStream file = super.create(path, overwrite, buffer, copies, block, progress);
    boolean isPart = path.getName().matches("[-\\p{XDigit}]{36}");
    if (!isPart || FAILURES.getAndUpdate(left -> Math.max(0, left - 1)) == 0) {
      return file;
    }
    return new FSDataOutputStream(file, null) {
      @Override
      public void close() throws IOException {
        super.close();
        throw new IOException("the disk has gone");
      }
    };
  }
}

package org.sluice.spark.hadoop;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.LocalVolume;
import org.sluice.engine.source.Sources;
import org.sluice.engine.source.Volume;

/** One of Hadoop's file systems. */
record HadoopVolume(FileSystem system) implements Volume {
  private static final FsPermission OWNERS_FOLDER = new FsPermission("700");
  private static final FsPermission OWNERS_FILE = new FsPermission("600");

  @Override
  public ByteSource file(String name) {
    try {
      FileStatus status = status(name).orElseThrow(() -> new NoSuchFileException(name));
      if (status.isDirectory()) {
        throw Sources.notAFile(name);
      }
      return new ByteSource(name, status.getLen(), () -> open(name));
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
  }

  /** A {@code file:} URL is one more spelling of a plain path. */
  @Override
  public String identity(String name) throws IOException {
    Path path = system.makeQualified(new Path(name));
    if (!"file".equals(path.toUri().getScheme())) {
      return path.toString();
    }
    var plain = new File(path.toUri()).toPath();
    if (LocalVolume.isDevice(plain)) {
      throw new IOException("a pipe or a device must be named by its plain path");
    }
    return new LocalVolume(plain).identity(plain.toString());
  }

  @Override
  public boolean exists(String name) throws IOException {
    return status(name).isPresent();
  }

  @Override
  public boolean isFolder(String name) throws IOException {
    return status(name).filter(FileStatus::isDirectory).isPresent();
  }

  @Override
  public List<Entry> list(String folder, String glob) throws IOException {
    var pattern = new GlobPattern(glob);
    return !isFolder(folder)
        ? List.of()
        : Stream.of(system.listStatus(new Path(folder)))
            .map(
                status ->
                    new Entry(status.getPath().getName(), status.isDirectory(), status.getLen()))
            .filter(entry -> pattern.matches(entry.name()))
            .toList();
  }

  /** Some file systems would skip by reading. */
  @Override
  public InputStream open(String name) throws IOException {
    FSDataInputStream bytes = system.open(new Path(name));
    return new FilterInputStream(bytes) {
      @Override
      public long skip(long count) throws IOException {
        bytes.seek(bytes.getPos() + count);
        return count;
      }
    };
  }

  @Override
  public OutputStream create(String name, boolean ownerOnly) throws IOException {
    OutputStream file = system.create(new Path(name), false);
    if (ownerOnly) {
      system.setPermission(new Path(name), OWNERS_FILE);
    }
    return file;
  }

  @Override
  public void createFolder(String name, boolean ownerOnly) throws IOException {
    if (!system.mkdirs(new Path(name), ownerOnly ? OWNERS_FOLDER : usualFolder())) {
      throw new IOException("no folder can be made there");
    }
  }

  @Override
  public void move(String from, String to) throws IOException {
    if (!system.rename(new Path(from), new Path(to))) {
      throw new IOException("the file system has refused to rename " + from);
    }
  }

  @Override
  public void delete(String name) throws IOException {
    system.delete(new Path(name), true);
  }

  @Override
  public void copyPermissions(String from, String to) throws IOException {
    FileStatus old = system.getFileStatus(new Path(from));
    FsPermission permissions = old.getPermission();
    if (!old.getGroup().equals(system.getFileStatus(new Path(to)).getGroup())) {
      try {
        system.setOwner(new Path(to), null, old.getGroup());
      } catch (IOException _) {
        // It falls to another group, which must not gain what the old one was allowed.
        permissions =
            new FsPermission(
                permissions.getUserAction(), FsAction.NONE, permissions.getOtherAction());
      }
    }
    system.setPermission(new Path(to), permissions);
  }

  private FsPermission usualFolder() {
    return FsPermission.getDirDefault().applyUMask(FsPermission.getUMask(system.getConf()));
  }

  private Optional<FileStatus> status(String name) throws IOException {
    try {
      return Optional.of(system.getFileStatus(new Path(name)));
    } catch (FileNotFoundException _) {
      return Optional.empty();
    }
  }
}

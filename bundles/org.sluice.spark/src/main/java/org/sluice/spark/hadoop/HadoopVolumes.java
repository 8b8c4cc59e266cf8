package org.sluice.spark.hadoop;

import java.io.IOException;
import java.nio.file.Path;
import java.security.PrivilegedExceptionAction;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.LocalVolume;
import org.sluice.engine.source.Volume;
import org.sluice.engine.source.Volumes;

/** This machine's files, and those at any URL that Hadoop knows. */
public final class HadoopVolumes implements Volumes {
  private final Volume local;
  private final Supplier<Configuration> configuration;
  private final UserGroupInformation user;
  private volatile boolean reachedOut;

  /** It acts as the user of the calling thread, which the engine's own threads do not inherit. */
  public HadoopVolumes(Path directory, Supplier<Configuration> configuration) {
    this.local = new LocalVolume(directory);
    this.configuration = configuration;
    try {
      this.user = UserGroupInformation.getCurrentUser();
    } catch (IOException e) {
      throw JobFailure.of("Hadoop", "log in", e);
    }
  }

  @Override
  public Volume of(String name) {
    if (!Volumes.isUrl(name)) {
      return local;
    }
    Volumes.refusePassword(name);
    reachedOut = true;
    Configuration settings = configuration();
    try {
      var path = new org.apache.hadoop.fs.Path(name);
      FileSystem system =
          user.doAs((PrivilegedExceptionAction<FileSystem>) () -> path.getFileSystem(settings));
      system.makeQualified(path); // Refuses a host that is not the file system's.
      // A local file's checksum would lie beside it, and go stale when anything else writes it.
      return new HadoopVolume(system instanceof LocalFileSystem own ? own.getRaw() : system);
    } catch (IOException e) {
      throw JobFailure.of(name, "reach its file system", e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw JobFailure.cancelled();
    } catch (RuntimeException e) {
      // So Hadoop tells of an unknown host, a malformed URL and a missing library.
      throw new JobFailure(name + ": cannot reach its file system: " + e.getMessage());
    }
  }

  /** Whether any URL has been asked for. */
  public boolean hasReachedOut() {
    return reachedOut;
  }

  public Configuration configuration() {
    return configuration.get();
  }
}

package org.sluice.design.protect;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.sink.Targets;

/**
 * The folder of a plan. Of the files there, only those that {@code protect} wrote are replaced or
 * removed.
 */
record CopyFolder(Path path) {
  /** Writes all the files, or none. */
  void write(Map<String, String> files) {
    files.keySet().forEach(this::checkReplaceable);
    try (var targets = new Targets(path, OutputStream.nullOutputStream())) {
      Files.createDirectories(path);
      files.forEach(
          (name, text) -> targets.open(name, Targets.Mode.REPLACE).write(text.getBytes(UTF_8)));
      targets.commit();
    } catch (IOException e) {
      throw JobFailure.of(path.toString(), "make the folder", e);
    }
  }

  /** Removes the jobs of tables that are no longer copied. */
  void keepOnly(Set<String> names) {
    try (DirectoryStream<Path> jobs = Files.newDirectoryStream(path, "*.scl")) {
      for (Path job : jobs) {
        if (!names.contains(String.valueOf(job.getFileName())) && isOurs(job)) {
          Files.delete(job);
        }
      }
    } catch (IOException e) {
      throw JobFailure.of(path.toString(), "remove old jobs", e);
    }
  }

  private void checkReplaceable(String name) {
    Path file = path.resolve(name);
    boolean planned =
        name.equals(PlanFile.NAME)
            || (name.equals(CopyFiles.FLOW) && Files.exists(path.resolve(PlanFile.NAME)));
    if (Files.exists(file) && !planned && !isOurs(file)) {
      throw new JobFailure(
          file
              + " was not written by sluice protect, and is in the way; move it, or choose another folder");
    }
  }

  private static boolean isOurs(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(2 * CopyFiles.NOTICE.length()), UTF_8)
          .contains(CopyFiles.NOTICE);
    } catch (IOException e) {
      throw JobFailure.of(file.toString(), "read", e);
    }
  }
}

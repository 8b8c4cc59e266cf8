package org.sluice.lang.editor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.ScriptFiles;

/** The scripts around the one that is being edited. Reading one gives its unsaved text, if any. */
public interface Workspace extends ScriptFiles {

  /** The jobs of the project that a file is in, any of which may include it. */
  List<Path> jobs(Path near);

  /** The jobs in a folder and below it, leaving out hidden folders and what cannot be read. */
  static List<Path> jobsUnder(Path folder) {
    var jobs = new ArrayList<Path>();
    var collector =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
            boolean hidden = String.valueOf(directory.getFileName()).startsWith(".");
            return hidden && !directory.equals(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (FileKind.isJob(file) && Files.isRegularFile(file)) {
              jobs.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(folder, collector);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Collections.sort(jobs);
    return jobs;
  }
}

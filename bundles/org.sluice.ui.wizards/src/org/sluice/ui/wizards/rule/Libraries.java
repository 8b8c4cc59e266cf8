package org.sluice.ui.wizards.rule;

import java.nio.file.Path;
import org.sluice.design.rule.RuleLibrary;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.file.ModelFileException;

/** Reads and writes libraries for background work, which shows a {@link JobFailure} to the user. */
final class Libraries {
  private Libraries() {}

  static RuleLibrary read(Path file) {
    return reporting(file, () -> RuleLibrary.read(file));
  }

  static byte[] content(RuleLibrary library) {
    return reporting(library.file(), library::content);
  }

  static RuleLibrary write(RuleLibrary library) {
    return reporting(
        library.file(),
        () -> {
          library.write();
          return library;
        });
  }

  private interface Work<T> {
    T run() throws ModelFileException;
  }

  /** A dialog's message has no room for the file's whole path. */
  private static <T> T reporting(Path file, Work<T> work) {
    try {
      return work.run();
    } catch (ModelFileException e) {
      throw new JobFailure(
          String.valueOf(e.getMessage())
              .replace(file.toString(), String.valueOf(file.getFileName())));
    }
  }
}

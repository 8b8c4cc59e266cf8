package org.sluice.stores.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.resource.ScratchFile;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;

/**
 * A book's directory is at its end, so a stream goes to a private file first. A zip file can be
 * opened only by its name, which here holds the process's id, so that a later run can tell what a
 * killed one left.
 */
final class BookCopies {
  private static final String PREFIX = "sluice-book-";
  private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-.*\\.tmp");

  private BookCopies() {}

  static Path make(ByteSource file, Path temp) {
    removeAbandoned(temp);
    Path copy;
    try {
      copy = Files.createTempFile(temp, PREFIX + ProcessHandle.current().pid() + "-", ".tmp");
    } catch (IOException e) {
      throw ScratchFile.failure(temp, e);
    }
    boolean complete = false;
    try (InputStream bytes = OpenText.of(file, TextFormat.LINES).bytes();
        OutputStream out = Files.newOutputStream(copy)) {
      bytes.transferTo(out);
      complete = true;
      return copy;
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    } finally {
      if (!complete) {
        remove(copy);
      }
    }
  }

  /**
   * An open book outlives its file's name. Where the system forbids that, the name goes at the
   * exit.
   */
  static void remove(Path copy) {
    if (!copy.toFile().delete()) {
      copy.toFile().deleteOnExit();
    }
  }

  private static void removeAbandoned(Path temp) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(temp, BookCopies::isAbandoned)) {
      files.forEach(BookCopies::remove);
    } catch (IOException | DirectoryIteratorException _) {
      // A folder may be writable and not readable, which need not stop the job.
    }
  }

  private static boolean isAbandoned(Path file) {
    Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
    return name.matches() && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
  }
}

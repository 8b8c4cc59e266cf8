package org.sluice.stores.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Sources;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.xls.XlsBook;
import org.sluice.stores.sheet.xlsx.XlsxBook;

/** Opens a book by what its file holds, whatever its name says. */
final class Books {
  /** For a look at a book outside a job's reading. */
  static final Limits USUAL_LIMITS = Limits.outsideRun(1, 1);

  private static final byte[] ZIP = {'P', 'K'};
  private static final byte[] COMPOUND_FILE = HexFormat.of().parseHex("d0cf11e0");

  private Books() {}

  static Book open(ByteSource file, Limits limits, Resources resources) {
    boolean isPlainFile = file.size() != ByteSource.STREAM && !Sources.isGzip(file.name());
    Path path =
        isPlainFile
            ? Sources.resolve(resources.surroundings().directory(), file.name())
            : BookCopies.make(file, resources.temp());
    try {
      Book book = open(file.name(), path, limits, resources);
      if (book.sheets().isEmpty()) {
        book.close();
        throw new JobFailure(file.name() + ": it has no sheet of cells");
      }
      return book;
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    } finally {
      if (!isPlainFile) {
        BookCopies.remove(path);
      }
    }
  }

  private static Book open(String name, Path path, Limits limits, Resources resources)
      throws IOException {
    byte[] head;
    try (InputStream bytes = Files.newInputStream(path)) {
      head = bytes.readNBytes(256);
    }
    if (startsWith(head, ZIP)) {
      return new XlsxBook(name, path, limits, resources);
    }
    if (startsWith(head, COMPOUND_FILE)) {
      return new XlsBook(name, FileChannel.open(path));
    }
    throw new JobFailure(name + ": it is no spreadsheet: " + describe(head));
  }

  /** Programs often export a web page or CSV under a spreadsheet's name. */
  private static String describe(byte[] head) {
    String text = new String(head, UTF_8);
    if (text.isEmpty()) {
      return "the file is empty";
    }
    if (text.matches("(?s)\\W*<.*")) {
      return "it holds HTML or XML; open it in a spreadsheet program and save it as .xlsx";
    }
    return "if it holds text, read it with /PROCESS=CSV";
  }

  private static boolean startsWith(byte[] head, byte[] signature) {
    return Arrays.equals(
        head, 0, Math.min(head.length, signature.length), signature, 0, signature.length);
  }
}

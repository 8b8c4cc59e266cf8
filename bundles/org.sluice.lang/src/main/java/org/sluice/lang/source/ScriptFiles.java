package org.sluice.lang.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Supplies the text of scripts, so that an editor's unsaved text can stand in for a file. */
@FunctionalInterface
public interface ScriptFiles {
  /** Reads UTF-8 files, and refuses one above the size limit without reading all of it. */
  ScriptFiles DISK = ScriptFiles::readFromDisk;

  String read(Path file) throws IOException;

  /** Says, in a user's words, why a file could not be read. */
  static String explain(Path file, IOException failure) {
    String reason =
        switch (failure) {
          case NoSuchFileException _ -> "there is no such file";
          case AccessDeniedException _ -> "permission is denied";

          default -> failure.getMessage();
        };
    return "cannot read " + file + ": " + reason;
  }

  private static String readFromDisk(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Limits.SCRIPT_SIZE + 1);
      if (bytes.length > Limits.SCRIPT_SIZE) {
        throw new IOException(Limits.SCRIPT_TOO_LARGE);
      }
      CharBuffer decoded = CharBuffer.allocate(bytes.length);
      CoderResult result =
          StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
      String text = decoded.flip().toString();
      if (result.isError()) {
        throw new NotUtf8Exception(new SourceText(file, text).span(text.length(), text.length()));
      }
      return text;
    }
  }
}

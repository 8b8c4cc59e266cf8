package org.sluice.stores.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.function.Consumer;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.sink.Targets;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;
import org.sluice.engine.source.Sources;
import org.sluice.stores.file.AppendLock;

/** What a JSON file holds before a run adds to it. */
final class OldContent {
  private static final int BUFFER = 1 << 16;

  private final String name;
  private final TextFormat format;
  private final Targets targets;

  OldContent(String name, TextFormat format, Targets targets) {
    this.name = name;
    this.format = format;
    this.targets = targets;
  }

  /** Refuses to put lines after an array. */
  void requireLines() {
    if (targets.isStream(name) || Files.notExists(Sources.resolve(targets.directory(), name))) {
      return;
    }
    try (InputStream text = OpenText.of(Sources.file(name, targets.directory()), format).utf8()) {
      if (new String(text.readNBytes(BUFFER), UTF_8).stripLeading().startsWith("[")) {
        throw new JobFailure(name + ": cannot append: it holds an array, not one object a line");
      }
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
  }

  /**
   * Locks the file, and hands on its array up to the end of the last element.
   *
   * @return false, having handed on nothing, if there is no element
   */
  boolean copyElements(Consumer<String> copy) {
    ByteSource file = AppendLock.acquire(name, targets);
    try {
      long length = file == null ? 0 : lengthOfElements(file);
      if (file != null && length > 0) {
        copy(file, length, copy);
      }
      return length > 0;
    } catch (StreamConstraintsException e) {
      throw new JobFailure(name + ": cannot append: " + Syntax.cause(e));
    } catch (JsonProcessingException e) {
      String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
      throw new JobFailure(
          name + line + ": cannot append: the file is not valid JSON, or is cut short");
    } catch (CharacterCodingException _) {
      throw new JobFailure(
          name + ": cannot append: " + BadValue.undecodable(format.charset()).describe(true));
    } catch (IOException e) {
      throw JobFailure.of(name, "read", e);
    }
  }

  /** In characters. */
  private long lengthOfElements(ByteSource file) throws IOException {
    try (JsonParser parser = Syntax.PARSERS.createParser(open(file))) {
      JsonToken first = parser.nextToken();
      long length = 0;
      while (first == JsonToken.START_ARRAY && parser.nextToken() != JsonToken.END_ARRAY) {
        parser.skipChildren().finishToken();
        length = parser.currentLocation().getCharOffset();
      }
      if (first != null && (first != JsonToken.START_ARRAY || parser.nextToken() != null)) {
        throw new JobFailure(
            name
                + ": cannot append: it does not hold one array; a file of one object a line is named .jsonl");
      }
      return length;
    }
  }

  private void copy(ByteSource file, long length, Consumer<String> copy) throws IOException {
    try (Reader text = open(file)) {
      char[] buffer = new char[BUFFER + 1];
      for (long left = length; left > 0; ) {
        int read = text.read(buffer, 0, (int) Math.min(left, BUFFER));
        if (read < 0) {
          throw new EOFException();
        }
        if (Character.isHighSurrogate(buffer[read - 1])) {
          buffer[read++] = (char) text.read();
        }
        copy.accept(new String(buffer, 0, read));
        left -= read;
      }
    }
  }

  private Reader open(ByteSource file) throws IOException {
    OpenText text = OpenText.of(file, format);
    return new InputStreamReader(text.bytes(), text.charset().newDecoder());
  }
}

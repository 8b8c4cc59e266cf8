package org.sluice.design.discover;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.delimited.FirstRecords;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;

/** The charset and the first lines of a file of text. */
record TextStart(String charset, FirstRecords records) {
  private static final int BYTES = 4 << 20;
  private static final int LINES = 200;

  /** One character in so many. */
  private static final int NUL_SHARE = 300;

  /** What most files are that are not UTF-8. */
  private static final String PROPOSED_CHARSET = "windows-1252";

  static TextStart of(DataSource source, Hints hints, Consumer<String> notes) {
    ByteSource file = source.first().bytes();
    String charset = charsetOf(source, hints, notes);
    try (InputStream text = OpenText.of(file, new TextFormat(false, charset, 0, "")).utf8()) {
      byte[] start = text.readNBytes(BYTES);
      var records = new FirstRecords(start, start.length < BYTES, LINES);
      List<String> lines = records.lines();
      if (lines.stream().allMatch(String::isBlank)) {
        throw new JobFailure(
            file.name()
                + (start.length < BYTES
                    ? ": the file is empty"
                    : ": no line with text ends in its first 4 MiB"));
      }
      if (hasManyNuls(lines)) {
        throw new JobFailure(
            file.name()
                + ": this is not text in "
                + charset
                + "; if it is text, state its charset, such as UTF-16LE");
      }
      return new TextStart(charset, records);
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    }
  }

  /** The stated one, else UTF-8 unless the sample is not. A byte-order mark needs no statement. */
  static String charsetOf(DataSource source, Hints hints, Consumer<String> notes) {
    if (hints.charset() != null) {
      return hints.charset();
    }
    ByteSource file = source.first().bytes();
    try (Reader text =
        new InputStreamReader(OpenText.of(file, TextFormat.LINES).utf8(), UTF_8.newDecoder())) {
      text.skip(hints.extent().bytes());
      return Conventions.USUAL_CHARSET;
    } catch (CharacterCodingException _) {
      notes.accept(
          "the text is not UTF-8, so the layout proposes "
              + PROPOSED_CHARSET
              + "; if letters look wrong, state the charset");
      return PROPOSED_CHARSET;
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    }
  }

  /** A stray NUL may stand in any text. Many are half of UTF-16, or no text at all. */
  private static boolean hasManyNuls(List<String> lines) {
    long nuls =
        lines.stream().flatMapToInt(String::chars).filter(character -> character == 0).count();
    return nuls > 2 && NUL_SHARE * nuls > lines.stream().mapToInt(String::length).sum();
  }
}

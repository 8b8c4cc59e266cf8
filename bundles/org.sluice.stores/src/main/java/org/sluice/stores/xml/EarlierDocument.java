package org.sluice.stores.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;

/** A document to which a run adds records. All that it holds stays as it is. */
final class EarlierDocument {
  /** Its end tags, and whatever follows them, are sought in so many characters. */
  private static final int TAIL = 1 << 13;

  private static final Limits LIMITS = Limits.outsideRun(1, 1);
  private static final String FILLER = "(?:\\s++|<!--(?>.*?-->)|<\\?(?>.*?\\?>))*+";

  private final ByteSource file;
  private final TextFormat format;
  private final List<String> wrappers;

  /** The wrappers are the root, and any others in which the records lie. */
  EarlierDocument(ByteSource file, TextFormat format, List<String> wrappers) {
    this.file = file;
    this.format = format;
    this.wrappers = wrappers;
  }

  /** Hands over the text before the place for more records, and returns the text after it. */
  String copyUpToItsEnd(Consumer<String> out) {
    check();
    var held = new StringBuilder();
    try (Reader text = open()) {
      char[] buffer = new char[8 * TAIL];
      for (int read = text.read(buffer); read >= 0; read = text.read(buffer)) {
        held.append(buffer, 0, read);
        int free = Math.max(0, held.length() - TAIL);
        free -= free > 0 && Character.isLowSurrogate(held.charAt(free)) ? 1 : 0;
        out.accept(held.substring(0, free));
        held.delete(0, free);
      }
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    }
    return split(held.toString(), out);
  }

  private String split(String tail, Consumer<String> out) {
    String last = Pattern.quote(wrappers.getLast());
    String outer =
        wrappers.reversed().stream()
            .skip(1)
            .map(name -> "</" + Pattern.quote(name) + "\\s*>" + FILLER)
            .collect(Collectors.joining());
    Matcher end =
        Pattern.compile(
                "(?s)(?:</"
                    + last
                    + "\\s*>|(<"
                    + last
                    + "(?:\\s[^<>]*)?)/>)("
                    + FILLER
                    + outer
                    + ")\\z")
            .matcher(tail);
    if (!end.find()) {
      throw refusal(
          "it does not end with </"
              + String.join("></", wrappers.reversed())
              + ">; give its names with XDEF");
    }
    String before =
        tail.substring(0, end.start()) + (end.group(1) == null ? "" : end.group(1) + ">");
    out.accept(before.endsWith("\n") ? before : before + System.lineSeparator());
    return "</" + wrappers.getLast() + ">" + end.group(2);
  }

  /** Records that were added to a broken document, or in another encoding, could never be read. */
  private void check() {
    try (var head = new DocumentHead(file, format, LIMITS)) {
      XmlCursor cursor = head.cursor();
      String declared = requireNonNullElse(cursor.declaredEncoding(), "UTF-8");
      if (!Charset.forName(declared, UTF_8).equals(format.encoding())) {
        throw refusal("its encoding is " + declared + "; state that with /CHARSET");
      }
      XmlCursor.Token token;
      do {
        token = cursor.next();
      } while (token != XmlCursor.Token.END_OF_DOCUMENT);
    }
  }

  private Reader open() throws IOException {
    OpenText text = OpenText.of(file, format);
    return new InputStreamReader(text.bytes(), text.charset().newDecoder());
  }

  private JobFailure refusal(String cause) {
    return new JobFailure(file.name() + ": cannot add to it: " + cause);
  }
}

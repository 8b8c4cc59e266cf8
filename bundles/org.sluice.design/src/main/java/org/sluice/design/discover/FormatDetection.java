package org.sluice.design.discover;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.Formats;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Address;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;
import org.sluice.stores.connection.Endpoint;

/** Tells a source's format from its address, its first bytes and its name, in that order. */
final class FormatDetection {
  private static final int START_BYTES = 4096;
  private static final String ZIP = "PK\3\4";
  private static final String SQLITE = "SQLite format 3\0";
  private static final String COMPOUND_FILE =
      new String(HexFormat.of().parseHex("d0cf11e0"), ISO_8859_1);
  private static final Pattern JSON_START =
      Pattern.compile("[\\s\\[]*+\\{\\s*[\"}]|\\s*\\[\\s*[\\[\\]]");
  private static final Pattern XML_START =
      Pattern.compile("\\s*<(\\?xml|!--|!DOCTYPE|[\\w:.-]+(\\s[^<>]*)?>\\s*<)");

  private FormatDetection() {}

  /** Of lines of text it gives only what their name suggests. */
  static Format of(DataSource source, @Nullable String charset) {
    if (!(source.address() instanceof Address.File file)) {
      return of(source.endpoint());
    }
    String start = start(source.first().bytes(), charset);
    if (start.startsWith(SQLITE)) {
      throw new JobFailure(
          file.name()
              + ": this is a SQLite database; make a connection to it, and name one of its tables");
    }
    if (start.startsWith(COMPOUND_FILE)) {
      return Format.XLS;
    }
    if (start.startsWith(ZIP) || file.sheet() != null) {
      return Format.XLSX;
    }
    Format named = byName(source.first().name());
    if (!named.isText()) {
      return named;
    }
    if (JSON_START.matcher(start).lookingAt()) {
      return Format.JSON;
    }
    return XML_START.matcher(start).lookingAt() ? Format.XML : named;
  }

  static Format of(Endpoint endpoint) {
    return endpoint.kind() == StoreKind.MONGODB ? Format.MONGODB : Format.ODBC;
  }

  /** What a file's name suggests. */
  static Format byName(String file) {
    return requireNonNullElse(Format.of(Formats.guess(file)), Format.DELIMITED);
  }

  /** A character for each byte. */
  private static String start(ByteSource file, @Nullable String charset) {
    var format =
        new TextFormat(false, requireNonNullElse(charset, Conventions.USUAL_CHARSET), 0, "");
    try (InputStream text = OpenText.of(file, format).utf8()) {
      return new String(text.readNBytes(START_BYTES), ISO_8859_1);
    } catch (IOException e) {
      throw JobFailure.of(file.name(), "read", e);
    }
  }
}

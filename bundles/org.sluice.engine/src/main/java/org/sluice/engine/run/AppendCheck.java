package org.sluice.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Output;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.OpenText;
import org.sluice.engine.source.Sources;

/** Refuses to append CSV rows under a header that has their columns in another order or number. */
final class AppendCheck {
  private AppendCheck() {}

  /** A first line that has none of the headings is taken for data or a title, and says nothing. */
  static void check(Output output, String header, Path directory) {
    Path file = Sources.resolve(directory, output.path());
    if (!Files.isRegularFile(file)) {
      return;
    }
    String existing = plain(firstLine(output, file, header.length()));
    String own = plain(header);
    boolean headings = !Collections.disjoint(names(existing), names(own));
    if (headings && !existing.equals(own)) {
      throw new JobFailure(
          output.path()
              + ":1: cannot append: the file's header is not "
              + BadValue.quote(header)
              + ", so the columns would not match");
    }
  }

  private static String firstLine(Output output, Path file, int expectedLength) {
    try {
      var source =
          new ByteSource(output.path(), Files.size(file), () -> Files.newInputStream(file));
      try (InputStream text = OpenText.of(source, output.format()).utf8()) {
        return new String(text.readNBytes(Integer.BYTES * expectedLength + 1024), UTF_8)
            .lines()
            .findFirst()
            .orElse("");
      }
    } catch (IOException e) {
      throw JobFailure.of(output.path(), "read", e);
    }
  }

  private static String plain(String line) {
    return line.replaceAll("[\" _-]", "").toLowerCase(Locale.ROOT);
  }

  private static List<String> names(String line) {
    return Stream.of(line.split("[,;|\t]", -1)).filter(name -> !name.isEmpty()).toList();
  }
}

package org.sluice.design.discover;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Occasion;

/**
 * What the user states about a source. Whatever is null is found out.
 *
 * @param frame empty for none
 * @param headerLine from 1, or {@link Input#NO_HEADER}
 * @param nullText empty for none
 * @param dayOrder for the dates that the sample allows to be read either way
 * @param columnStarts of fixed columns, from 1 and in order
 * @param all whether to read every record, not a sample
 */
public record Hints(
    @Nullable Format format,
    @Nullable String charset,
    @Nullable String separator,
    @Nullable String frame,
    @Nullable Integer headerLine,
    @Nullable String nullText,
    @Nullable Boolean decimalComma,
    @Nullable DayOrder dayOrder,
    @Nullable List<Integer> columnStarts,
    boolean all) {
  public static final Hints NONE = of(null);

  private static final Sample SAMPLE = new Sample(10_000, 8 << 20);

  /** Nothing but the format. */
  public static Hints of(@Nullable Format format) {
    return new Hints(format, null, null, null, null, null, null, null, null, false);
  }

  /** What keeps them from being used, in a sentence. */
  public Optional<String> problem() {
    if (charset != null && !isCharset(charset)) {
      return Optional.of(
          "There is no charset \"" + charset + "\". Examples are UTF-8, windows-1252 and IBM037.");
    }
    if (frame != null && !frame.matches("[!-~]?")) {
      return Optional.of("A frame is one sign, such as a quote.");
    }
    String quote = requireNonNullElse(frame, "\"");
    boolean usable =
        separator == null
            || (separator.matches("[^\\r\\n]+") && (quote.isEmpty() || !separator.contains(quote)));
    return usable
        ? Optional.empty()
        : Optional.of("A separator has one or more characters, but not the frame.");
  }

  private static boolean isCharset(String name) {
    try {
      return Charset.isSupported(name);
    } catch (IllegalArgumentException _) {
      return false;
    }
  }

  /** How much of the source is read. */
  Sample extent() {
    return all ? Sample.EVERYTHING : SAMPLE;
  }

  Occasion occasion() {
    return all ? Occasion.ofRun() : Occasion.ofGlance();
  }
}

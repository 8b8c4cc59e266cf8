package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.TextFormat;
import org.sluice.lang.edit.Quoting;

/**
 * How a source spells its records, apart from its fields.
 *
 * @param separator empty unless the format has one
 * @param frame empty for none
 * @param headerLine the one that the layout states: from 1, {@link Input#NO_HEADER}, or null
 * @param skip records to drop at the start
 * @param skipLast records to drop at the end
 * @param nullText empty for none
 */
public record Conventions(
    Format format,
    String charset,
    String separator,
    String frame,
    @Nullable Integer headerLine,
    int skip,
    int skipLast,
    String nullText,
    boolean decimalComma) {
  static final String USUAL_CHARSET = "UTF-8";

  static Conventions of(Format format, String charset) {
    return new Conventions(format, charset, "", "", null, 0, 0, "", false);
  }

  Conventions withSeparator(String otherSeparator, String otherFrame) {
    return new Conventions(
        format,
        charset,
        otherSeparator,
        otherFrame,
        headerLine,
        skip,
        skipLast,
        nullText,
        decimalComma);
  }

  Conventions withStart(@Nullable Integer otherHeaderLine, int otherSkip) {
    return new Conventions(
        format,
        charset,
        separator,
        frame,
        otherHeaderLine,
        otherSkip,
        skipLast,
        nullText,
        decimalComma);
  }

  Conventions withTotalsRow() {
    return new Conventions(
        format, charset, separator, frame, headerLine, skip, 1, nullText, decimalComma);
  }

  Conventions withSpelling(String otherNullText, boolean comma) {
    return new Conventions(
        format, charset, separator, frame, headerLine, skip, skipLast, otherNullText, comma);
  }

  /** The statements that say all this, but for what the fields say. */
  public List<String> statements() {
    var lines = new ArrayList<>(List.of("/PROCESS=" + format.name()));
    if (!charset.equals(USUAL_CHARSET)) {
      lines.add("/CHARSET=" + charset);
    }
    if (headerLine != null) {
      lines.add("/HEADER=" + (headerLine == Input.NO_HEADER ? "NONE" : headerLine));
    }
    if (skip > 0) {
      lines.add("/INSKIP=" + skip);
    }
    if (skipLast > 0) {
      lines.add("/INSKIP_LAST=" + skipLast);
    }
    if (!nullText.isEmpty()) {
      lines.add("/NULL_STR=" + Quoting.string(nullText));
    }
    if (decimalComma) {
      lines.add("/DECIMAL_POINT=\",\"");
    }
    return lines;
  }

  TextFormat textFormat() {
    return new TextFormat(format == Format.CSV, charset, 0, nullText);
  }
}

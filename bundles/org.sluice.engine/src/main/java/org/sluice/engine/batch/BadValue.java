package org.sluice.engine.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Why one record's value cannot be read, computed or written. It carries no stack trace. */
public final class BadValue extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  private final @Nullable String value;
  private final boolean inData;

  private BadValue(String cause, @Nullable String value, boolean inData) {
    super(cause, null, false, false);
    this.value = value;
    this.inData = inData;
  }

  /** A value that cannot be read; the cause goes on from it, as in "is not a number". */
  public static BadValue unreadable(Texts texts, int row, String cause) {
    return new BadValue(cause, quote(texts, row), true);
  }

  /** A sound value that cannot be used as the script asks. */
  public static BadValue unfit(Texts texts, int row, String cause) {
    return new BadValue(cause, quote(texts, row), false);
  }

  public static BadValue unfit(String value, String cause) {
    return new BadValue(cause, quote(value), false);
  }

  /** Bytes that are not in their charset, and so cannot be quoted. */
  public static BadValue undecodable(String charset) {
    return new BadValue(
        "the text is not valid " + charset + "; name the file's encoding with /CHARSET",
        null,
        true);
  }

  /** A value that is too large to quote; the cause is a whole clause. */
  public static BadValue pastLimit(String cause, boolean inData) {
    return new BadValue(cause, null, inData);
  }

  /** A failed computation; the cause is a whole clause and holds no data. */
  public static BadValue because(String cause) {
    return new BadValue(cause, null, false);
  }

  /** Whether the fault lies in the data as it was read, not in what the script does with it. */
  public boolean isInData() {
    return inData;
  }

  /** The cause, after the value unless that is secret. */
  public String describe(boolean secret) {
    String cause = requireNonNull(getMessage());
    if (value == null) {
      return cause;
    }
    return (secret ? "the value" : value) + " " + cause;
  }

  /** Text in double quotes, with the control characters that could disturb a terminal spelt out. */
  public static String quote(String text) {
    var quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      switch (character) {
        case '\t' -> quoted.append("\\t");
        case '\n' -> quoted.append("\\n");
        case '\r' -> quoted.append("\\r");
        default -> {
          if (Character.isISOControl(character)) {
            quoted.append("\\x").append(HexFormat.of().toHexDigits((byte) character));
          } else {
            quoted.append(character);
          }
        }
      }
    }
    return quoted.append('"').toString();
  }

  private static String quote(Texts texts, int row) {
    int end = Utf8.skip(texts.data(), texts.start(row), texts.end(row), LONGEST_QUOTE);
    String start = new String(texts.data(), texts.start(row), end - texts.start(row), UTF_8);
    return quote(end < texts.end(row) ? start + "..." : start);
  }
}

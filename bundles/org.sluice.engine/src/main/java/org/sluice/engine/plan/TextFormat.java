package org.sluice.engine.plan;

import java.io.Serializable;
import java.nio.charset.Charset;

/**
 * How a section's records are stored.
 *
 * @param csv true for {@code /PROCESS=CSV}; false for plain lines
 * @param charset the name of a supported charset
 * @param recordLength {@code /LENGTH} in bytes; 0 for lines
 * @param nullText {@code /NULL_STR}; empty by default
 */
public record TextFormat(boolean csv, String charset, int recordLength, String nullText)
    implements Serializable {
  public static final TextFormat LINES = new TextFormat(false, "UTF-8", 0, "");
  public static final TextFormat CSV = new TextFormat(true, "UTF-8", 0, "");

  /** The charset itself, which a plan holds by name as it is not serialisable. */
  public Charset encoding() {
    return Charset.forName(charset);
  }
}

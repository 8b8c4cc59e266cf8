package org.sluice.engine.plan;

import java.io.Serializable;

/**
 * A stretch of a script.
 *
 * @param file the script or fragment, as messages name it
 * @param line counted from 1
 * @param column counted from 1
 * @param offset characters from the start of the file
 */
public record Span(String file, int line, int column, int offset, int length)
    implements Serializable {

  /** For example {@code job.scl:12:9}. */
  @Override
  public String toString() {
    return file + ":" + line + ":" + column;
  }
}

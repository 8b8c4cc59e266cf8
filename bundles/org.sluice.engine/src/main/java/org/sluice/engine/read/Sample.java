package org.sluice.engine.read;

/** How much of each input is read: chunks until there are so many lines or bytes. */
public record Sample(long lines, long bytes) {
  public static final Sample EVERYTHING = new Sample(Long.MAX_VALUE, Long.MAX_VALUE);

  public boolean isFull(long linesRead, long bytesRead) {
    return linesRead >= lines || bytesRead >= bytes;
  }
}

package org.sluice.engine.resource;

/** A run's {@code --memory}. Sets and caches reserve up to half of it, and sorts have the rest. */
public final class Memory {
  private final long total;
  private volatile long reserved;

  public Memory(long total) {
    this.total = total;
  }

  /** What can still be reserved. */
  public long reservable() {
    return total / 2 - reserved;
  }

  /** What a sort may hold. */
  public long unreserved() {
    return total - reserved;
  }

  /** Reserves so many bytes if they are there, and says whether they were. */
  public synchronized boolean reserve(long bytes) {
    boolean fits = bytes <= reservable();
    if (fits) {
      reserved += bytes;
    }
    return fits;
  }

  public synchronized void release(long bytes) {
    reserved -= bytes;
  }
}

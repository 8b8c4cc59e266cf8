package org.sluice.engine.resource;

/** A growing share of a run's memory, of which the first bytes are free. */
public final class Reservation {
  private static final long SMALLEST_CACHE = 4L << 20;
  private static final long LARGEST_CACHE = 256L << 20;

  private final Memory memory;
  private final long free;
  private long used;
  private long reserved;

  /**
   * @param free what may be had even if others have taken all, out of the process's own margin
   */
  public Reservation(Memory memory, long free) {
    this.memory = memory;
    this.free = free;
  }

  /** One that has only its free bytes. */
  public static Reservation ofAtMost(long bytes) {
    return new Reservation(new Memory(0), bytes);
  }

  /** Reserves a cache for the rest of the run, leaving as much for others, and returns its size. */
  public static long ofCache(Memory memory) {
    long bytes = Math.min(memory.reservable() / 2, LARGEST_CACHE);
    return Math.max(SMALLEST_CACHE, memory.reserve(bytes) ? bytes : 0);
  }

  /** Takes so many more bytes if they are there, and says whether they were. */
  public boolean grow(long bytes) {
    long needed = Math.max(0, used + bytes - free - reserved);
    if (needed > 0 && !memory.reserve(needed)) {
      return false;
    }
    used += bytes;
    reserved += needed;
    return true;
  }

  public void release() {
    memory.release(reserved);
    reserved = 0;
    used = 0;
  }
}

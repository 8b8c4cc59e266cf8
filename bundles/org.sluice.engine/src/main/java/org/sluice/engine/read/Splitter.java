package org.sluice.engine.read;

/** Splits one file's chunks into records, for one thread. */
interface Splitter {
  /** Refills the records, and leaves the start of one that the chunk does not hold whole. */
  void split(Chunk chunk);
}

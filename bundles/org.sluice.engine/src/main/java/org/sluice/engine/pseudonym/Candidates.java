package org.sluice.engine.pseudonym;

import java.util.function.LongSupplier;
import org.sluice.engine.batch.Texts;

/** The values among which a pseudonym is chosen. Threads may share them. */
@FunctionalInterface
public interface Candidates {
  /** Appends the one that the numbers pick to a column. */
  void put(LongSupplier numbers, Texts out, int row);
}

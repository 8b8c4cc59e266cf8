package org.sluice.engine.variance;

import java.util.function.LongSupplier;

/** Where one thread's variance gets the numbers that decide a result. */
@FunctionalInterface
public interface Chance {
  /** The numbers for a row, whose value these bytes stand for. */
  LongSupplier of(int row, byte[] message, int from, int to);
}

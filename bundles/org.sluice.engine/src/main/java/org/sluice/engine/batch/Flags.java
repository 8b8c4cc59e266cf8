package org.sluice.engine.batch;

import java.util.Arrays;

/** A column of conditions' results. A test that cannot be made does not hold. */
public final class Flags implements Vector {
  private boolean[] flags = {};

  @Override
  public void reset(int rows) {
    if (flags.length < rows) {
      flags = new boolean[Vector.capacityFor(rows)];
    }
  }

  public boolean get(int row) {
    return flags[row];
  }

  public void set(int row, boolean holds) {
    flags[row] = holds;
  }

  public void set(Rows rows, boolean holds) {
    for (int i = 0; i < rows.count(); i++) {
      flags[rows.get(i)] = holds;
    }
  }

  /** Raises those of some rows' flags that are raised in another column. */
  public void raise(Rows rows, Flags other) {
    for (int i = 0; i < rows.count(); i++) {
      flags[rows.get(i)] |= other.flags[rows.get(i)];
    }
  }

  /** Lowers the flags of a batch's rows. */
  public void clear(int rows) {
    reset(rows);
    Arrays.fill(flags, 0, rows, false);
  }

  @Override
  public boolean isNull(int row) {
    return false;
  }

  @Override
  public void setNull(int row) {
    flags[row] = false;
  }
}

package org.sluice.engine.section;

import java.util.HashSet;
import java.util.Set;

/** Counts a section's uses of something while it is bound, those through its fields included. */
final class Dependence {
  private final Set<Integer> fields = new HashSet<>();
  private int uses;

  int uses() {
    return uses;
  }

  void note() {
    uses++;
  }

  /** Follows the binding of a field, before which there were so many uses. */
  void noteBound(int field, int usesBefore) {
    if (uses > usesBefore) {
      fields.add(field);
    }
  }

  /** A field that is bound already is used once more. */
  void noteUseOf(int field) {
    if (fields.contains(field)) {
      uses++;
    }
  }
}

package org.sluice.engine.plan;

import java.io.Serializable;
import java.util.List;

/** What a job does between its inputs and its outputs. */
public sealed interface Action extends Serializable {

  /** Whether each record that goes in comes out, once. */
  default boolean keepsEveryRecord() {
    return switch (this) {
      case Report _, Check _ -> true;
      case Ordering ordering -> ordering.duplicates() == Duplicates.KEEP_ALL;
      case Join _ -> false;
    };
  }

  /** Keeps the input's order. */
  record Report() implements Action {}

  /** An action whose records come out in the order of its keys. */
  sealed interface Ordering extends Action {
    /** Without any, whole records are compared, as they stand after {@code /INREC}. */
    List<Key> keys();

    Duplicates duplicates();
  }

  /** A stable sort. */
  record Sort(List<Key> keys, Duplicates duplicates) implements Ordering {
    public Sort {
      keys = List.copyOf(keys);
    }
  }

  /** A stable sort that fails unless each file is in order. */
  record Merge(List<Key> keys, Duplicates duplicates) implements Ordering {
    public Merge {
      keys = List.copyOf(keys);
    }
  }

  /** Fails unless the whole input is in order, and has no record that a sort would drop. */
  record Check(List<Key> keys, Duplicates duplicates) implements Ordering {
    public Check {
      keys = List.copyOf(keys);
    }
  }

  /**
   * Pairs the records of a job's two inputs.
   *
   * @param left the index of the left input
   * @param conditions each has a value of the left input, then one of the right that compares in
   *     the same way; without any, everything is paired
   */
  record Join(int left, List<Expr.Comparison> conditions, Kept kept) implements Action {
    public Join {
      conditions = List.copyOf(conditions);
    }

    public int right() {
      return 1 - left;
    }

    /** Which rows leave a join: the pairs, and each side's records that have no match. */
    public record Kept(boolean pairs, boolean unmatchedLeft, boolean unmatchedRight)
        implements Serializable {}
  }

  /** Which records of equal keys leave a sort. */
  enum Duplicates {
    KEEP_ALL,
    KEEP_FIRST,
    ONLY_REPEATED
  }
}

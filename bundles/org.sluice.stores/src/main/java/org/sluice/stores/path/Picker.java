package org.sluice.stores.path;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;

/**
 * Decides which of a document's values each field takes, as a reader comes upon them, and what is
 * wrong with the record. A key that is spelt as in the path beats one that is only alike. One
 * thread uses an instance.
 */
public final class Picker {
  private static final byte NOTHING = 0;
  private static final byte ALIKE = 1;
  private static final byte EXACT = 2;

  private final List<ReadRequest.Column> columns;
  private final PathTree root;
  private final RecordBatch batch;
  private final byte[] ranks;
  private final @Nullable String[] problems;
  private final boolean[] seen;
  private boolean troubled;

  /** Takes a value for a column. */
  @FunctionalInterface
  public interface Taker<E extends Exception> {
    void take(int column, Texts values) throws E;
  }

  public Picker(List<ReadRequest.Column> columns, List<DocumentPath> paths, RecordBatch batch) {
    this.columns = columns;
    this.root = PathTree.of(paths);
    this.batch = batch;
    this.ranks = new byte[columns.size()];
    this.problems = new String[columns.size()];
    this.seen = new boolean[columns.size()];
  }

  public PathTree root() {
    return root;
  }

  /** Whether any record so far has had the column's path, be it with a null. */
  boolean hasSeen(int column) {
    return seen[column];
  }

  /** Offers a single value, or a null. The taker may throw a {@link BadValue}. */
  public <E extends Exception> void value(PathTree at, boolean loose, Taker<E> taker) throws E {
    for (int column : at.columns()) {
      Texts values = batch.values(column);
      if (claims(column, loose) && values != null) {
        try {
          taker.take(column, values);
        } catch (BadValue bad) {
          object(column, bad.describe(columns.get(column).secret()));
        }
      }
    }
  }

  /** Notes an object, and says whether to look inside it. */
  public boolean entersObject(PathTree at, boolean loose) {
    refuse(at, loose, "an object", ".name");
    return !at.isLeaf();
  }

  /** Notes an array, and says whether to look inside it. */
  public boolean entersArray(PathTree at, boolean loose) {
    refuse(at, loose, "an array", ".0");
    return !at.isLeaf();
  }

  /** Notes that an array which was entered has an element, and says where that leads. */
  public @Nullable PathTree element(PathTree array, int index) {
    if (index == 0 && !array.hasElements()) {
      refuseAllUnder(array, array.path());
    }
    return array.element(index);
  }

  /** Reports the first problem of a record, and starts on the next. */
  public void endRecord(int row) {
    Arrays.fill(ranks, NOTHING);
    for (int column = 0; troubled && column < problems.length; column++) {
      if (problems[column] != null && batch.values(column) != null) {
        batch.fault(row, "field " + columns.get(column).field() + ": " + problems[column]);
      }
      problems[column] = null;
    }
    troubled = false;
  }

  private boolean claims(int column, boolean loose) {
    byte rank = loose ? ALIKE : EXACT;
    if (rank > ranks[column]) {
      ranks[column] = rank;
      seen[column] = true;
      if (troubled) {
        problems[column] = null;
      }
      return true;
    }
    if (rank == ranks[column]) {
      object(column, "the record has two values for " + BadValue.quote(columns.get(column).name()));
    }
    return false;
  }

  private void refuse(PathTree at, boolean loose, String found, String step) {
    for (int column : at.columns()) {
      if (claims(column, loose)) {
        object(
            column,
            "holds "
                + found
                + ", not one value; name a part of it, as in "
                + BadValue.quote(at.path() + step));
      }
    }
  }

  /** Such a path would read NULL although the values are there, and so leave them unmasked. */
  private void refuseAllUnder(PathTree node, DocumentPath array) {
    for (PathTree child : node.children().values()) {
      for (int column : child.columns()) {
        seen[column] = true;
        object(
            column,
            BadValue.quote(array.toString())
                + " is an array, so the path needs an index, as in "
                + BadValue.quote(
                    array + ".0." + child.path().slice(array.length(), child.path().length())));
      }
      refuseAllUnder(child, array);
    }
  }

  private void object(int column, String problem) {
    problems[column] = problem;
    troubled = true;
  }
}

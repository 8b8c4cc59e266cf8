package org.sluice.engine.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.eval.Faults;

/** One thread's records from a store. Columns are numbered as in the request. */
public final class RecordBatch {
  private final Batch batch;
  private final Faults faults = new Faults();
  private final @Nullable Texts[] values;
  private final @Nullable Texts[] tags;
  private final List<Texts> wanted = new ArrayList<>();
  private @Nullable Texts asRead;
  private int file;

  public RecordBatch(Batch batch, int columns) {
    this.batch = batch;
    this.values = new Texts[columns];
    this.tags = new Texts[columns];
  }

  /** Empties the batch, to take up to so many records. */
  public void begin(int capacity) {
    batch.reset(capacity);
    faults.clear();
    for (Texts column : wanted) {
      column.reset(capacity);
    }
  }

  /**
   * Adds a record whose values are NULL, and returns its row.
   *
   * @param place the line or {@linkplain Batch#place place} at which it starts, or else its number
   *     from 1
   */
  public int add(long place) {
    int row = batch.size();
    batch.add(Batch.origin(file, place));
    for (int i = 0; i < wanted.size(); i++) {
      wanted.get(i).setNull(row);
    }
    return row;
  }

  public int size() {
    return batch.size();
  }

  /** Null if the job does not use the column, which then need not be read. */
  public @Nullable Texts values(int column) {
    return values[column];
  }

  /**
   * Null unless a target keeps the types of the column's values. A tag is the ordinal of a {@link
   * ValueKind} in one byte, then whatever a store needs to restore a type of its own. Only a column
   * whose type {@linkplain ValueKind#VARYING varies} needs them.
   */
  public @Nullable Texts tags(int column) {
    return tags[column];
  }

  /** Null unless something shows or keeps whole records. Each ends with a line end. */
  public @Nullable Texts asRead() {
    return asRead;
  }

  /** Marks a record as bad; the message is such as {@code field qty: holds an array}. */
  public void fault(int row, String message) {
    faults.add(row, new Fault(message, true));
  }

  public Faults faults() {
    return faults;
  }

  /** Asks for a column, before anything is read. */
  public Texts wantValues(int column) {
    Texts texts = want(values[column]);
    values[column] = texts;
    return texts;
  }

  /** Asks for a column with its tags, and returns those. */
  public Texts wantTags(int column) {
    wantValues(column);
    Texts texts = want(tags[column]);
    tags[column] = texts;
    return texts;
  }

  Texts wantAsRead() {
    asRead = want(asRead);
    return asRead;
  }

  /** A column that is NULL in each new record. */
  Texts want(@Nullable Texts known) {
    if (known != null) {
      return known;
    }
    wanted.add(new Texts());
    return wanted.getLast();
  }

  List<Texts> wanted() {
    return wanted;
  }

  Batch batch() {
    return batch;
  }

  void readFrom(int fileOfRun) {
    file = fileOfRun;
  }
}

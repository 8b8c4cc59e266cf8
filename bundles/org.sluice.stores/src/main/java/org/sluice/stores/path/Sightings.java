package org.sluice.stores.path;

import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.source.Excerpt;
import org.sluice.engine.store.ReadRequest;
import org.sluice.engine.store.RecordBatch;

/**
 * Which fields a source's records have. A path that none has may be rare or else misspelt, so it
 * gets a note; if that goes for all of them, the job fails. Threads parse in any order, so the
 * verdict falls to whichever finishes last.
 */
public final class Sightings {
  private final String source;
  private final List<ReadRequest.Column> columns;
  private final String attribute;
  private final Consumer<String> notes;
  private final @Nullable Excerpt excerpt;
  private final BitSet seen = new BitSet();
  private final BitSet used = new BitSet();
  private int parsing;
  private boolean anySoundRecord;
  private boolean readToEnd;
  private boolean closed;

  /** The attribute is the one that gives a field its path. */
  public Sightings(ReadRequest request, String attribute, Consumer<String> notes) {
    this.source = request.location().name();
    this.columns = request.columns();
    this.attribute = attribute;
    this.notes = notes;
    this.excerpt = request.location().excerpt();
  }

  /** Notes a column that is known to be there. */
  public synchronized void see(int column) {
    seen.set(column);
  }

  /** Notes a batch for which {@link #parsed} will be called. */
  public synchronized void taken() {
    parsing++;
  }

  public synchronized void parsed(Picker picker, RecordBatch batch) {
    for (int column = 0; column < columns.size(); column++) {
      seen.set(column, seen.get(column) || picker.hasSeen(column));
      used.set(column, batch.values(column) != null);
    }
    anySoundRecord |= batch.faults().byRow().size() < batch.size();
    parsing--;
    judge();
  }

  /** No more is taken: the source has ended, or else the job has had enough. */
  public synchronized void close(boolean atEnd) {
    if (!closed) {
      closed = true;
      readToEnd = atEnd;
      judge();
    }
  }

  private void judge() {
    if (!closed || parsing > 0 || leavesVerdict() || !anySoundRecord) {
      return;
    }
    if (readToEnd && seen.isEmpty() && !columns.isEmpty()) {
      throw new JobFailure(
          lacking(columns.getFirst())
              + (columns.size() == 1 ? "" : " or any other field")
              + "; give each field's path with "
              + attribute
              + "=");
    }
    used.andNot(seen);
    used.stream()
        .mapToObj(columns::get)
        .forEach(
            column ->
                notes.accept(lacking(column) + ", so field " + column.field() + " is always NULL"));
  }

  /**
   * Of a file's excerpts, the last that is read judges for all. The bit after the columns' is for a
   * sound record.
   */
  private boolean leavesVerdict() {
    if (excerpt == null) {
      return false;
    }
    var met = (BitSet) seen.clone();
    met.set(columns.size(), anySoundRecord);
    excerpt.findings().add(met);
    if (excerpt.isPassed()) {
      return true;
    }
    if (!anySoundRecord || seen.isEmpty() || !used.stream().allMatch(seen::get)) {
      BitSet earlier = excerpt.findings().earlier();
      anySoundRecord |= earlier.get(columns.size());
      seen.or(earlier.get(0, columns.size()));
    }
    return false;
  }

  private String lacking(ReadRequest.Column column) {
    return source
        + ": no record "
        + (readToEnd ? "" : "that was read ")
        + "has "
        + BadValue.quote(column.name());
  }
}

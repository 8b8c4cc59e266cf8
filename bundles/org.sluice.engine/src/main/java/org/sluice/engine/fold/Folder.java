package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.aggregate.Shares;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Vector;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.eval.Node;
import org.sluice.engine.sort.Payload;

/** One thread's way into a fold. A record's sort key is computed only if it starts an entry. */
public final class Folder {
  private final Fold fold;
  private final Batch batch;
  private final Texts[] identifying;
  private final Shares[] shares;

  /** For each aggregate, NULL in the records that its section's filters dropped; or null. */
  private final @Nullable Texts[] passed;

  private final Node<Texts> keys;
  private final Faults faults;
  private final Texts identities = new Texts();
  private final Rows missing = new Rows();

  /** All the columns of a new entry; those that do not identify it are filled here. */
  private final Texts[] entry;

  private final List<Texts> filled = new ArrayList<>();
  private final int[] starts = new int[Fold.TABLES + 1];
  private int[] rowHashes = {};
  private int[] hashes = {};
  private int[] rows = {};
  private int[] places = {};

  /** For each row, how many of the aggregates have its share already. */
  private int[] added = {};

  /**
   * An aggregate's shares, and the identifying column that tells if a record passed, if any does.
   */
  public record Part(Shares shares, @Nullable Texts passed) {}

  /** The faults are those of the keys' frame. A record with one starts no entry. */
  public Folder(
      Fold fold,
      Batch batch,
      List<Texts> identifying,
      List<Part> parts,
      Node<Texts> keys,
      Faults faults) {
    this.fold = fold;
    this.batch = batch;
    this.identifying = identifying.toArray(new Texts[0]);
    this.shares = parts.stream().map(Part::shares).toArray(Shares[]::new);
    this.passed = parts.stream().map(Part::passed).toArray(Texts[]::new);
    this.keys = keys;
    this.faults = faults;
    Stream.generate(Texts::new).limit(parts.size() + 2L).forEach(filled::add);
    var columns = new ArrayList<>(filled);
    columns.addAll(1, identifying);
    this.entry = columns.toArray(new Texts[0]);
  }

  /** Threads start at different tables, and so seldom wait for each other. */
  public void add(Rows live, int thread) {
    identify(live);
    filled.forEach(column -> column.reset(batch.size()));
    for (int i = 0; i < Fold.TABLES; i++) {
      int index = (i + thread * (Fold.TABLES / 2 + 1)) % Fold.TABLES;
      FoldTable table = fold.table(index);
      synchronized (table) {
        table.guess(hashes, starts[index], starts[index + 1], places);
        addKnown(table, starts[index], starts[index + 1]);
        addMissing(table);
      }
    }
  }

  /** Hashes the rows, and lists them by table. */
  private void identify(Rows live) {
    if (rows.length < batch.size()) {
      rows = new int[Vector.capacityFor(batch.size())];
      rowHashes = new int[rows.length];
      hashes = new int[rows.length];
      places = new int[rows.length];
      added = new int[rows.length];
    }
    identities.reset(batch.size());
    Arrays.fill(starts, 0);
    hash(live);
    for (int table = 1; table < starts.length; table++) {
      starts[table] += starts[table - 1];
    }
    list(live);
  }

  private void hash(Rows live) {
    for (int i = 0; i < live.count(); i++) {
      int row = live.get(i);
      int size = Payload.size(identifying, row);
      int at = identities.reserve(size);
      Payload.put(identifying, row, identities.data(), at);
      identities.finish(row, at + size);
      rowHashes[row] =
          (int) (Bytes.hash(identities.data(), at, at + size, 0) >>> Integer.SIZE) | Fold.TABLES;
      starts[rowHashes[row] & (Fold.TABLES - 1)]++;
    }
  }

  private void list(Rows live) {
    for (int i = live.count() - 1; i >= 0; i--) {
      int row = live.get(i);
      int at = --starts[rowHashes[row] & (Fold.TABLES - 1)];
      rows[at] = row;
      hashes[at] = rowHashes[row];
      added[row] = 0;
    }
  }

  private void addKnown(FoldTable table, int from, int to) {
    missing.clear(to - from);
    for (int i = from; i < to; i++) {
      int place = places[i];
      int row = rows[i];
      if (place == FoldTable.NONE
          || !table.holds(place, identities, row)
          || !addToEntry(table, place, row)) {
        missing.add(row);
      }
    }
  }

  private void addMissing(FoldTable table) {
    if (missing.count() == 0) {
      return;
    }
    keys.evaluate(missing);
    faults.removeFrom(missing);
    for (int i = 0; i < missing.count(); i++) {
      int row = missing.get(i);
      int place = table.find(rowHashes[row], identities, row);
      if (place == FoldTable.NONE || !addToEntry(table, place, row)) {
        startEntry(table, row);
      }
    }
  }

  /** Says whether the entry took all the row's shares. */
  private boolean addToEntry(FoldTable table, int place, int row) {
    byte[] data = table.data(place);
    int originAt = FoldTable.offset(place) + FoldTable.ORIGIN_AT;
    if (Batch.rankOf(batch.origin(row)) > Batch.rankOf(Bytes.word(data, originAt))) {
      Bytes.putWord(data, originAt, batch.origin(row));
    }
    int at = originAt + Long.BYTES + identities.length(row);
    for (int i = 0; i < shares.length; i++) {
      int end = Payload.valueEnd(data, at);
      if (i >= added[row]
          && hasPassed(i, row)
          && !shares[i].addTo(data, Payload.valueStart(data, at), end, row)) {
        added[row] = i;
        return false;
      }
      at = end;
    }
    return true;
  }

  private void startEntry(FoldTable table, int row) {
    Texts origins = filled.getFirst();
    int at = origins.reserve(Long.BYTES);
    Bytes.putWord(origins.data(), at, batch.origin(row));
    origins.finish(row, at + Long.BYTES);
    for (int i = 0; i < shares.length; i++) {
      if (hasPassed(i, row)) {
        shares[i].put(row, i >= added[row], filled.get(i + 1));
      } else {
        filled.get(i + 1).setNull(row);
      }
    }
    Texts longKeys = filled.getLast();
    at = longKeys.reserve((long) keys.values().length(row) + Long.BYTES);
    longKeys.finish(row, keys.values().copyTo(row, longKeys.data(), at) + Long.BYTES);
    table.add(rowHashes[row], identities, entry, row);
  }

  private boolean hasPassed(int aggregate, int row) {
    Texts marks = passed[aggregate];
    return marks == null || !marks.isNull(row);
  }
}

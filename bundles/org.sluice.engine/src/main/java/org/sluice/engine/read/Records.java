package org.sluice.engine.read;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.plan.Field;

/** One thread's batch of records as they were read: their columns and their faults. */
final class Records {
  private static final int ABSENT = Integer.MIN_VALUE;

  final Batch batch;
  final Faults faults = new Faults();

  final Set<Oddity> oddities = EnumSet.noneOf(Oddity.class);

  /** With their line ends. */
  final Texts asRead = new Texts();

  final Texts lines = new Texts();

  /** Whether the chunk has more records than one batch may hold. */
  boolean overflowed;

  private final Map<Integer, Texts> wanted = new HashMap<>();
  private int end;
  private long endLine;

  Records(Batch batch) {
    this.batch = batch;
  }

  Texts want(int id) {
    return wanted.computeIfAbsent(
        id, _ -> id == Columns.AS_READ ? asRead : id == Columns.LINE ? lines : new Texts());
  }

  /** A column of NULLs, for the fields of other inputs. */
  Texts absent() {
    return want(ABSENT);
  }

  /** The columns that the job computes with or writes. */
  Stream<Texts> values() {
    return wanted.keySet().stream().filter(id -> id != Columns.AS_READ).map(this::want);
  }

  boolean isWanted(int id) {
    return wanted.containsKey(id);
  }

  List<Field> wanted(List<Field> fields) {
    return fields.stream().filter(field -> isWanted(field.id())).toList();
  }

  Texts[] columns(List<Field> fields) {
    return fields.stream().map(field -> want(field.id())).toArray(Texts[]::new);
  }

  void reset(int capacity) {
    batch.reset(capacity);
    oddities.clear();
    overflowed = false;
    faults.clear();
    asRead.reset(capacity);
    lines.reset(capacity);
    for (Texts column : wanted.values()) {
      column.reset(capacity);
    }
    if (isWanted(ABSENT)) {
      Texts nulls = absent();
      IntStream.range(0, capacity).forEach(nulls::setNull);
    }
  }

  /** Adds a record by its place in the chunk, and returns its row. */
  int add(long origin, int start, int contentEnd, int next) {
    int row = batch.size();
    batch.add(origin);
    set(row, origin, start, contentEnd, next);
    return row;
  }

  /** The same for a row that the batch has already. */
  void set(int row, long origin, int start, int contentEnd, int next) {
    batch.setOrigin(row, origin);
    lines.set(row, start, contentEnd);
    asRead.set(row, start, next);
  }

  /** Ends the batch at a place of the chunk, at which a line of that number starts. */
  void finish(Chunk chunk, int place, long line) {
    lines.view(chunk.data);
    asRead.view(chunk.data);
    end = place;
    endLine = line;
  }

  /** Moves the chunk's start to a row or, from the batch's size on, to what follows the batch. */
  void advance(Chunk chunk, int row) {
    boolean record = row < batch.size();
    chunk.advance(record ? asRead.start(row) : end, record ? batch.line(row) : endLine);
  }

  void fault(int row, String message) {
    faults.add(row, new Fault(message, true));
  }
}

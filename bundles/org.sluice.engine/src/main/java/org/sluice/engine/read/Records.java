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
    lines.set(row, start, contentEnd);
    asRead.set(row, start, next);
    return row;
  }

  /** Ends the batch at a place of the chunk, at which a line of that number starts. */
  void finish(Chunk chunk, int place, long line) {
    lines.view(chunk.data);
    asRead.view(chunk.data);
    end = place;
    endLine = line;
  }

  /** Makes a chunk of the text from a row on; from the batch's size on, of what follows it. */
  void moveRest(Chunk chunk, int row, Chunk rest) {
    boolean record = row < batch.size();
    long line = record ? batch.line(row) : endLine;
    rest.becomeRestOf(chunk, record ? asRead.start(row) : end, line);
  }

  void fault(int row, String message) {
    faults.add(row, new Fault(message, true));
  }
}

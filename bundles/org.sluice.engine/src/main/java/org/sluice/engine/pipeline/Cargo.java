package org.sluice.engine.pipeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.section.Section;
import org.sluice.engine.sort.Part;
import org.sluice.engine.sort.Payload;

/**
 * What rides through the sort with each key, and on the far side one thread's columns of it. The
 * steps after the sort ask for columns here, which is how the steps before it learn what to load.
 */
final class Cargo implements Columns {
  /** The id of a record's origin, as eight bytes. */
  static final int ORIGIN = -3;

  /** The id of an output's finished line. */
  static final int WRITTEN = -4;

  private final Batch batch = new Batch();
  private final boolean keyIsLine;
  private final Texts keys = new Texts();
  private final Map<Integer, Texts> columns = new LinkedHashMap<>();

  /** A line that is the key need not ride along as well. */
  Cargo(boolean keyIsLine) {
    this.keyIsLine = keyIsLine;
  }

  /** Has an intake fill the columns of these ids, for loading. */
  static Texts[] load(List<Integer> ids, Intake intake) {
    return ids.stream().map(id -> load(id, intake)).toArray(Texts[]::new);
  }

  static Texts load(int id, Intake intake) {
    Section record = intake.record();
    return id == ORIGIN
        ? record.compute(origins(record.scope().frame(), intake.batch()))
        : record.column(id);
  }

  private static Node<Texts> origins(Frame frame, Batch batch) {
    Texts origins = frame.own(new Texts());
    return new Node<>(
        origins,
        rows -> {
          for (int i = 0; i < rows.count(); i++) {
            origins.putWord(rows.get(i), batch.origin(rows.get(i)), Long.BYTES);
          }
        });
  }

  @Override
  public Texts column(int id) {
    return keyIsLine && id == LINE ? keys : columns.computeIfAbsent(id, _ -> new Texts());
  }

  Batch batch() {
    return batch;
  }

  /** The ids of the columns, in their order in an entry. */
  List<Integer> ids() {
    return List.copyOf(columns.keySet());
  }

  /** Makes the batch of some of a part's entries. */
  void unload(Part part, int from, int to) {
    Payload.view(part, from, to, columns.values().toArray(new Texts[0]));
    if (keyIsLine) {
      viewKeys(part, from, to);
    }
    batch.takeOrigins(to - from, columns.get(ORIGIN));
    batch.rows().all(to - from);
  }

  private void viewKeys(Part part, int from, int to) {
    keys.reset(to - from);
    keys.view(part.data());
    for (int row = 0; row < to - from; row++) {
      keys.set(row, part.keyStart(from + row), part.keyEnd(from + row));
    }
  }
}

package org.sluice.engine.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Partners;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.join.Pairs;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.engine.sort.Payload;

/** One thread's columns of a join's rows. Each is the cargo of the side that has its field. */
final class JoinedCargo implements Columns, Partners {
  private final Batch batch = new Batch(this);
  private final Side left;
  private final Side right;

  /** The columns that are asked of one input. */
  static final class Side {
    private final Map<Integer, Field> fields = new HashMap<>();
    private final Map<Integer, Texts> columns = new LinkedHashMap<>();
    private @Nullable Texts origins;

    private Side(Input input) {
      input.fields().forEach(field -> fields.put(field.id(), field));
    }

    /** The ids of the columns, in their order in an entry. */
    List<Integer> ids() {
      return List.copyOf(columns.keySet());
    }

    /** The entry that stands in where a row has no record of this side. */
    byte[] missing() {
      return Payload.entryOf(ids().stream().map(this::missing).toArray(Texts[]::new));
    }

    private Texts missing(int id) {
      var value = new Texts();
      value.reset(1);
      Field field = fields.get(id);
      if (field != null
          && field.type().kind() == Kind.TEXT
          && field.source() instanceof Source.Fixed(int _, Integer size)
          && size != null) {
        value.putBlanks(0, size);
      } else {
        value.setNull(0);
      }
      return value;
    }

    private Texts column(int id) {
      return columns.computeIfAbsent(id, _ -> new Texts());
    }

    private Texts[] all() {
      return columns.values().toArray(new Texts[0]);
    }

    private long origin(int row) {
      return origins == null || origins.isNull(row)
          ? ALONE
          : Bytes.word(origins.data(), origins.start(row));
    }
  }

  JoinedCargo(Job job, Action.Join join) {
    left = new Side(job.inputs().get(join.left()));
    right = new Side(job.inputs().get(join.right()));
  }

  @Override
  public Texts column(int id) {
    if (id == AS_READ) {
      carryOrigins();
      right.column(id);
    }
    return (right.fields.containsKey(Columns.fieldOf(id)) ? right : left).column(id);
  }

  @Override
  public long origin(int row) {
    return left.origin(row) == ALONE ? ALONE : right.origin(row);
  }

  @Override
  public byte[] asRead(int row) {
    return requireNonNull(right.columns.get(AS_READ)).bytes(row);
  }

  Batch batch() {
    return batch;
  }

  Side left() {
    return left;
  }

  Side right() {
    return right;
  }

  void carryOrigins() {
    left.origins = left.column(Cargo.ORIGIN);
    right.origins = right.column(Cargo.ORIGIN);
  }

  void unload(Pairs pairs) {
    pairs.view(left.all(), right.all());
    Texts asRead = left.columns.get(AS_READ);
    Texts rightAsRead = right.columns.get(AS_READ);
    batch.reset(pairs.count());
    for (int row = 0; row < pairs.count(); row++) {
      long origin = left.origin(row);
      batch.add(origin == ALONE ? right.origin(row) : origin);
      if (origin == ALONE && asRead != null && rightAsRead != null) {
        asRead.set(row, rightAsRead.start(row), rightAsRead.end(row));
      }
    }
    batch.rows().all(pairs.count());
  }
}

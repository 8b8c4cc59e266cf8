package org.sluice.engine.set;

import java.util.function.LongSupplier;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Inventions;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.fake.Piece;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.ValueType;

/**
 * The random number by which all the {@code ROW} fields of a set choose a record's entry. It is the
 * tag of the first of them, and so goes with the record through filters, sorts and joins.
 */
public final class Lots implements Piece {
  private Lots() {}

  /** The tags of a {@code ROW} field, in the section that defines it. */
  public static Node<Texts> of(Field field, Scope scope) {
    var lots = new Lots();
    return scope.frame().shared(Inventions.of(scope, field.inputs().getFirst(), () -> lots));
  }

  /** Picks by the lots of a set's first {@code ROW} field, in its section or a later one. */
  static Picker picker(Field first, Scope scope) {
    Node<Texts> node =
        scope.field(
            new Expr.Ref(Columns.tagsOf(first.id()), first.name(), ValueType.TEXT, first.at()));
    Texts lots = node.values();
    // For the records of another input, which have no such field.
    Picker afresh = Picker.byChance(scope.dice(first.inputs().getFirst()));
    return new Picker() {
      @Override
      public void prepare(Rows rows) {
        node.evaluate(rows);
      }

      @Override
      public long pick(int row, long count) {
        return lots.isNull(row)
            ? afresh.pick(row, count)
            : Math.unsignedMultiplyHigh(Bytes.word(lots.data(), lots.start(row)), count);
      }
    };
  }

  @Override
  public int longest() {
    return Long.BYTES;
  }

  @Override
  public int write(LongSupplier numbers, byte[] buffer, int at) {
    Bytes.putWord(buffer, at, numbers.getAsLong());
    return at + Long.BYTES;
  }
}

package org.sluice.engine.aggregate;

import java.util.Arrays;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.plan.Statistic;

/**
 * The least or greatest of some texts or dates. It is written as the length of the value's sort
 * key, that key and the value, or as nothing if there is no value.
 */
final class TextTally implements Tally {
  private static final int KEY_AT = Long.BYTES;

  private final boolean greatest;
  private byte[] best = Bytes.allocate(0);
  private int size;

  TextTally(Statistic statistic) {
    greatest = statistic == Statistic.MAXIMUM;
  }

  @Override
  public Tally clear() {
    size = 0;
    return this;
  }

  /** Becomes the tally of one value. */
  Tally ofValue(Texts keys, Texts values, int row) {
    best = Bytes.grow(best, (long) KEY_AT + keys.length(row) + values.length(row));
    Bytes.putWord(best, 0, keys.length(row));
    size = values.copyTo(row, best, keys.copyTo(row, best, KEY_AT));
    return this;
  }

  @Override
  public Tally read(byte[] data, int start, int end) {
    size = end - start;
    best = Bytes.grow(best, size);
    System.arraycopy(data, start, best, 0, size);
    return this;
  }

  @Override
  public void merge(Tally other) {
    var rival = (TextTally) other;
    if (rival.size > 0 && (size == 0 || rival.beats(this))) {
      read(rival.best, 0, rival.size);
    }
  }

  @Override
  public long code() {
    return size == 0 ? TallyCodes.NOTHING : TallyCodes.UNFIT;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void write(byte[] data, int at) {
    System.arraycopy(best, 0, data, at, size);
  }

  @Override
  public Node<Texts> results(Binder binder, Node<Texts> tallies) {
    return binder
        .frame()
        .map(
            new Texts(),
            binder.subject(),
            List.of(tallies),
            (row, out) -> {
              if (read(tallies.values(), row).size() == 0) {
                out.setNull(row);
              } else {
                out.put(row, best, keyEnd(), size);
              }
            });
  }

  /** The spelling decides between equal dates, so that their order does not matter. */
  private boolean beats(TextTally other) {
    int order = Arrays.compareUnsigned(best, KEY_AT, keyEnd(), other.best, KEY_AT, other.keyEnd());
    return order == 0
        ? Arrays.compareUnsigned(best, keyEnd(), size, other.best, other.keyEnd(), other.size) < 0
        : (order > 0) == greatest;
  }

  private int keyEnd() {
    return KEY_AT + (int) Bytes.word(best, 0);
  }
}

package org.sluice.engine.fpe;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.cipher.Ff1;
import org.sluice.engine.cipher.Ff1Lanes;

/** The short values of one construction that wait to be enciphered together. */
final class ShortValues {

  private final Ff1Lanes lanes;
  private final Shape[] shapes = new Shape[Ff1Lanes.CAPACITY];
  private final int[] firstPlaces = new int[Ff1Lanes.CAPACITY + 1];
  private int[] offsets = new int[Ff1Lanes.CAPACITY];
  private int count;

  /** Null unless the construction is the small one. */
  private final @Nullable KnownRanks known;

  ShortValues(Construction construction, Ff1.Key key) {
    this.known = construction == Construction.SMALL ? new KnownRanks() : null;
    this.lanes = new Ff1Lanes(key, construction.rounds());
  }

  boolean isFull() {
    return count == Ff1Lanes.CAPACITY;
  }

  /** A value whose result is known changes at once, in its column's buffer. */
  void add(Shape shape, Places places, byte[] data) {
    shape.enter(places.digits(), lanes, count);
    int result = known == null ? KnownRanks.UNKNOWN : known.get(shape, shape.rank(lanes, count));
    if (result != KnownRanks.UNKNOWN) {
      shape.setRank(result, lanes, count);
      shape.leave(lanes, count, places.offsets(), 0, data);
      return;
    }
    int first = firstPlaces[count];
    int end = first + places.count();
    if (end > offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * end);
    }
    System.arraycopy(places.offsets(), 0, offsets, first, places.count());
    shapes[count] = shape;
    firstPlaces[++count] = end;
  }

  /** Changes the places of all that wait, in their column's buffer. */
  void flush(byte[] data, boolean inverse) {
    if (known != null) {
      stepInCircle(inverse ? -1 : 1, known);
    } else {
      lanes.permute(count, inverse);
    }
    for (int lane = 0; lane < count; lane++) {
      shapes[lane].leave(lanes, lane, offsets, firstPlaces[lane], data);
    }
    count = 0;
  }

  private void stepInCircle(int by, KnownRanks results) {
    var before = new int[count];
    Arrays.setAll(before, lane -> shapes[lane].rank(lanes, lane));
    lanes.permute(count, false);
    for (int lane = 0; lane < count; lane++) {
      shapes[lane].setRank(shapes[lane].rank(lanes, lane) + by, lanes, lane);
    }
    lanes.permute(count, true);
    for (int lane = 0; lane < count; lane++) {
      results.put(shapes[lane], before[lane], shapes[lane].rank(lanes, lane));
    }
  }
}

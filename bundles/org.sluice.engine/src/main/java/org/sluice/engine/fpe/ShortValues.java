package org.sluice.engine.fpe;

import java.util.Arrays;
import org.sluice.engine.cipher.Ff1;
import org.sluice.engine.cipher.Ff1Lanes;

/** The short values of one construction that wait to be enciphered together. */
final class ShortValues {
  private final Construction construction;
  private final Ff1Lanes lanes;
  private final Shape[] shapes = new Shape[Ff1Lanes.CAPACITY];
  private final int[] firstPlaces = new int[Ff1Lanes.CAPACITY + 1];
  private int[] offsets = new int[Ff1Lanes.CAPACITY];
  private int count;

  ShortValues(Construction construction, Ff1.Key key) {
    this.construction = construction;
    this.lanes = new Ff1Lanes(key, construction.rounds());
  }

  boolean isFull() {
    return count == Ff1Lanes.CAPACITY;
  }

  void add(Shape shape, Places places) {
    int first = firstPlaces[count];
    int end = first + places.count();
    if (end > offsets.length) {
      offsets = Arrays.copyOf(offsets, 2 * end);
    }
    System.arraycopy(places.offsets(), 0, offsets, first, places.count());
    shapes[count] = shape;
    shape.enter(places.digits(), lanes, count);
    firstPlaces[++count] = end;
  }

  /** Changes the places of all that wait, in their column's buffer. */
  void flush(byte[] data, boolean inverse) {
    if (construction == Construction.SMALL) {
      lanes.permute(count, false);
      for (int lane = 0; lane < count; lane++) {
        shapes[lane].step(inverse ? -1 : 1, lanes, lane);
      }
      lanes.permute(count, true);
    } else {
      lanes.permute(count, inverse);
    }
    for (int lane = 0; lane < count; lane++) {
      shapes[lane].leave(lanes, lane, offsets, firstPlaces[lane], data);
    }
    count = 0;
  }
}

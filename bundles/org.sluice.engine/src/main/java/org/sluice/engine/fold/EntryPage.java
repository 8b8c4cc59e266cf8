package org.sluice.engine.fold;

import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** Some of a fold's entries, end to end. */
public final class EntryPage {
  private final byte[] data;
  private final int count;

  EntryPage(byte[] data, int count) {
    this.data = data;
    this.count = count;
  }

  /** Points all the columns of an entry at these entries, and returns how many there are. */
  public int view(Texts[] columns) {
    int[] places = new int[count];
    int at = 0;
    for (int row = 0; row < count; row++) {
      places[row] = at;
      for (int i = 0; i < columns.length; i++) {
        at = Payload.valueEnd(data, at);
      }
    }
    Payload.view(data, places, count, columns);
    return count;
  }
}

package org.sluice.stores.path;

import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.batch.Utf8;
import org.sluice.engine.charset.RawBytes;

/** Documents hold Unicode alone, whereas a field may carry any bytes. */
public final class Unicode {
  private Unicode() {}

  /**
   * Checks a value.
   *
   * @throws BadValue if it has bytes that its input's charset does not explain
   */
  public static void require(Texts texts, int row) {
    if (Utf8.length(texts, row) != texts.length(row) && RawBytes.occurIn(texts, row)) {
      throw BadValue.undecodable("in the input's charset");
    }
  }
}

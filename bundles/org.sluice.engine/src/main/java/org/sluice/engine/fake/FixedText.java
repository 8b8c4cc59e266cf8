package org.sluice.engine.fake;

import java.util.Arrays;
import java.util.function.LongSupplier;
import org.sluice.engine.batch.Bytes;

/** Text that is always the same, and takes no number. */
public final class FixedText implements Piece {
  private final byte[] text;

  public FixedText(byte[] bytes) {
    this.text = Arrays.copyOf(bytes, bytes.length + Bytes.SLACK);
  }

  @Override
  public int longest() {
    return text.length - Bytes.SLACK;
  }

  @Override
  public int write(LongSupplier numbers, byte[] buffer, int at) {
    return Bytes.copy(text, 0, longest(), buffer, at);
  }
}

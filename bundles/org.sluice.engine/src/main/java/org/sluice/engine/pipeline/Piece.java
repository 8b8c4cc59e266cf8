package org.sluice.engine.pipeline;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.source.Stretch;

/** What one slice of a run reads. */
public sealed interface Piece extends Serializable {
  /** The index of its input section. */
  int input();

  /** How many records it has; 0 if that is not known. */
  long records();

  /**
   * A file, or some of its lines.
   *
   * @param file its index among those of its input
   * @param stretch null for all of it
   */
  record OfFile(int input, int file, @Nullable Stretch stretch, long records) implements Piece {}

  /** The generated records that follow so many. */
  record Generated(int input, long before, long records) implements Piece {}
}

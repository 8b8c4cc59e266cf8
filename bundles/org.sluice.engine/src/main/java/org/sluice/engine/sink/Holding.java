package org.sluice.engine.sink;

/** Something that a run holds until it ends, and that changes no target itself. */
public interface Holding extends Commitment {
  @Override
  default Turn turn() {
    return Turn.STREAM;
  }

  @Override
  default void prepare() {}

  @Override
  default void commit() {}
}

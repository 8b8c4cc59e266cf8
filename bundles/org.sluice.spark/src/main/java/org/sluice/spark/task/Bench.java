package org.sluice.spark.task;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.Setup;
import org.sluice.engine.run.SliceResult;
import org.sluice.engine.run.SliceRun;
import org.sluice.engine.sink.SliceTargets;
import org.sluice.engine.work.Carry;

/** What one attempt at a task works with. */
public final class Bench {
  private final Setup setup;
  private final Map<String, SliceTargets.Stage> stages;
  private final List<String> notes;
  private final Iterator<byte[]> blocks;
  private final Consumer<byte[]> emitted;

  Bench(
      Setup setup,
      Map<String, SliceTargets.Stage> stages,
      List<String> notes,
      Iterator<byte[]> blocks,
      Consumer<byte[]> emitted) {
    this.setup = setup;
    this.stages = stages;
    this.notes = notes;
    this.blocks = blocks;
    this.emitted = emitted;
  }

  /** Its crew has one thread. */
  public Setup setup() {
    return setup;
  }

  /** Those of the task's partition. */
  public Iterator<byte[]> blocks() {
    return blocks;
  }

  /** Hands a block to Spark, which may keep the task waiting. */
  public void emit(byte[] block) {
    emitted.accept(block);
  }

  /** Runs a slice of the job. */
  public SliceResult slice(Carry carry, @Nullable Piece piece, Consumer<Pipeline> work) {
    return SliceRun.of(setup, notes, stages, carry, piece, work);
  }
}

package org.sluice.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.pipeline.SectionCounts;
import org.sluice.engine.run.SliceResult;
import org.sluice.engine.work.Carry;
import org.sluice.spark.shuffle.KeySample;
import org.sluice.spark.shuffle.Sampler;
import org.sluice.spark.shuffle.Shuffle;
import org.sluice.spark.split.Cutting;
import org.sluice.spark.task.Bench;
import org.sluice.spark.task.Cluster;
import org.sluice.spark.task.Task;

/** The slices that read some pieces of an input. */
final class PieceSlices implements Slices {
  private final List<Cutting.Cut> cuts;
  private final Cluster cluster;
  private final Shuffle shuffle;
  private final Map<Integer, Runnable> offers = new HashMap<>();

  private record Read(SliceResult result, List<KeySample> samples) implements Serializable {
    Gist gist() {
      return new Gist(
          result.failure() != null, result.counts().inputs(), result.counts().outputs());
    }
  }

  private record Gist(boolean failed, List<SectionCounts> inputs, List<SectionCounts> outputs)
      implements Serializable {}

  private record Reading(Piece piece, long bytes, Carry carry) implements Task<Read> {
    @Override
    public Read run(Bench bench) {
      var sampler = new Sampler(piece.hashCode(), bench::emit);
      SliceResult result = bench.slice(carry, piece, pipeline -> pipeline.read(sampler::expecting));
      return new Read(result, sampler.samples());
    }
  }

  PieceSlices(List<Cutting.Cut> cuts, Cluster cluster, Shuffle shuffle) {
    this.cuts = cuts;
    this.cluster = cluster;
    this.shuffle = shuffle;
  }

  @Override
  public int count() {
    return cuts.size();
  }

  @Override
  public long records(int slice) {
    return cuts.get(slice).piece().records();
  }

  @Override
  public List<SliceResult> attempt(SortedMap<Integer, Carry> carries) {
    var tasks = new ArrayList<Reading>();
    carries.forEach(
        (slice, carry) ->
            tasks.add(new Reading(cuts.get(slice).piece(), cuts.get(slice).bytes(), carry)));
    if (!shuffle.isNeeded()) {
      return cluster.run(tasks, Read.class).stream().map(Read::result).toList();
    }
    Cluster.Kept<Read> kept = cluster.keep(tasks, Read.class, Read::gist);
    List<Integer> slices = List.copyOf(carries.keySet());
    for (int i = 0; i < slices.size(); i++) {
      int task = i;
      offers.put(
          slices.get(i),
          () -> shuffle.add(kept.blocks(), task, kept.results().get(task).samples()));
    }
    return kept.results().stream().map(Read::result).toList();
  }

  @Override
  public void accept(int slice) {
    Optional.ofNullable(offers.remove(slice)).ifPresent(Runnable::run);
  }
}

package org.sluice.spark.split;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.pipeline.Piece;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.StoreKind;
import org.sluice.spark.task.Brief;
import org.sluice.spark.task.Cluster;
import org.sluice.spark.task.Sizes;

/** The pieces of a job's inputs. */
public final class Cutting {
  /** What a record is taken to weigh before any is seen. */
  private static final long RECORD_BYTES = 100;

  private static final int GROWTH = 8;

  private final Brief brief;
  private final Cluster cluster;
  private final Sizes sizes;

  /** A piece, and what it counts for in the run's progress. */
  public record Cut(Piece piece, long bytes) {}

  public Cutting(Brief brief, Cluster cluster, Sizes sizes) {
    this.brief = brief;
    this.cluster = cluster;
    this.sizes = sizes;
  }

  /** Those of all the inputs. */
  public long bytes() {
    return IntStream.range(0, brief.job().inputs().size()).mapToLong(this::bytes).sum();
  }

  /**
   * An input's pieces, in ever larger groups, so that a limit or a bad record near its start spares
   * the work on the rest.
   */
  public Iterator<List<Cut>> waves(int index) {
    Input input = brief.job().inputs().get(index);
    long share = sizes.share(bytes(index));
    if (input.store() == StoreKind.RANDOM) {
      long first = Math.max(1, input.collect());
      return Stream.iterate(
              generated(index, 0, first),
              wave -> {
                var last = (Piece.Generated) wave.getLast().piece();
                long done = last.before() + last.records();
                return generated(index, done, Math.max(done, share / RECORD_BYTES));
              })
          .iterator();
    }
    boolean wantsLittle = input.filters().isEmpty() && input.collect() <= share / RECORD_BYTES;
    List<Cut> cuts =
        new FileCutting(index, brief.files().sources().get(index), cluster)
            .cuts(wantsLittle ? Long.MAX_VALUE : share, input.skipLast());
    var waves = new ArrayList<List<Cut>>();
    long size = input.collect() < Long.MAX_VALUE ? 1 : 2L * sizes.slots();
    for (int from = 0; from < cuts.size(); size *= GROWTH) {
      int to = cuts.size() - from <= GROWTH * size ? cuts.size() : (int) (from + size);
      waves.add(cuts.subList(from, to));
      from = to;
    }
    return waves.iterator();
  }

  private long bytes(int index) {
    Input input = brief.job().inputs().get(index);
    return input.store() == StoreKind.RANDOM
        ? weightOf(input.collect())
        : brief.files().sources().get(index).stream().mapToLong(Brief.Source::size).sum();
  }

  private List<Cut> generated(int index, long before, long records) {
    long each = Math.ceilDiv(sizes.share(weightOf(records)), RECORD_BYTES);
    var cuts = new ArrayList<Cut>();
    for (long done = 0; done < records; done += each) {
      long own = Math.min(each, records - done);
      cuts.add(new Cut(new Piece.Generated(index, before + done, own), weightOf(own)));
    }
    return cuts;
  }

  private static long weightOf(long records) {
    return Math.min(records, Long.MAX_VALUE / RECORD_BYTES / 2) * RECORD_BYTES;
  }
}

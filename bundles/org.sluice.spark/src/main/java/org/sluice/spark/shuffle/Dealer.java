package org.sluice.spark.shuffle;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.sluice.engine.join.Role;
import org.sluice.engine.sort.Part;
import scala.Tuple2;
import scala.jdk.javaapi.CollectionConverters;

/** Cuts one piece's sorted blocks at the bounds, and gives each cut a key for Spark's shuffle. */
final class Dealer {
  private static final int NUMBER_BITS = 27;
  private static final int PIECE_BITS = 20;

  static final int MOST_PIECES = 1 << PIECE_BITS;

  private final List<Bound> bounds;
  private final int piece;
  private final Part part = new Part();
  private long number;

  /** The range of the next entry, or an earlier one. */
  private int range;

  Dealer(List<Bound> bounds, int piece) {
    this.bounds = bounds;
    this.piece = piece;
  }

  /** Within a range, keys rise in input order, which keeps the sort stable. */
  static int rangeOf(long key) {
    return (int) (key >>> (PIECE_BITS + NUMBER_BITS));
  }

  /** Takes a block only when the cuts of the one before have been taken. */
  Iterator<Tuple2<Long, byte[]>> dealAll(Iterator<byte[]> blocks) {
    return CollectionConverters.asJava(
        CollectionConverters.asScala(blocks)
            .flatMap(block -> CollectionConverters.asScala(deal(block))));
  }

  private Iterator<Tuple2<Long, byte[]>> deal(byte[] block) {
    part.truncate(0);
    part.extend(block, 0, block.length);
    var cuts = new ArrayList<Tuple2<Long, byte[]>>();
    int first = range;
    for (int from = 0; ; range++) {
      int to = range == bounds.size() ? part.count() : bounds.get(range).findIn(part, piece);
      if (from < to) {
        cuts.add(keyed(range, to - from == part.count() ? block : part.entries(from, to)));
      }
      if (to == part.count()) {
        break;
      }
      from = to;
    }
    for (int i = first; i < bounds.size() && (i < range || bounds.get(i).amongLefts()); i++) {
      if (bounds.get(i).amongLefts()) {
        addRights(bounds.get(i), i + 1, cuts);
      }
    }
    return cuts.iterator();
  }

  private void addRights(Bound bound, int to, List<Tuple2<Long, byte[]>> cuts) {
    int start = bound.before(Role.RIGHT).findIn(part, piece);
    int end = bound.before(Role.LEFT).findIn(part, piece);
    if (start < end) {
      cuts.add(keyed(to, part.entries(start, end)));
    }
  }

  private Tuple2<Long, byte[]> keyed(long to, byte[] entries) {
    return new Tuple2<>((((to << PIECE_BITS) | piece) << NUMBER_BITS) | number++, entries);
  }
}

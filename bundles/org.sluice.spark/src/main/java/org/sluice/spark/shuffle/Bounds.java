package org.sluice.spark.shuffle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.join.Role;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Job;
import org.sluice.spark.task.Sizes;

/** Chooses where the ranges of a job's keys start, so that they are about equally large. */
final class Bounds {
  private final Job job;
  private final List<Pick> picks = new ArrayList<>();
  private long bytes;

  private record Pick(Bound place, boolean whole, long bytes) {}

  Bounds(Job job) {
    this.job = job;
  }

  void add(int piece, List<KeySample> samples) {
    for (KeySample sample : samples) {
      picks.add(new Pick(new Bound(sample.key(), piece, false), sample.whole(), sample.bytes()));
      bytes += sample.bytes();
    }
  }

  /** The starts of all the ranges but the first, in order. */
  List<Bound> choose(Sizes sizes) {
    long share = Math.ceilDiv(bytes, Math.max(1, Math.ceilDiv(bytes, sizes.share(bytes))));
    picks.sort(Comparator.comparing(Pick::place, Bound.ORDER));
    var bounds = new ArrayList<Bound>();
    Bound earlier = null;
    long filled = 0;
    for (Pick pick : picks) {
      if (filled >= share) {
        Bound bound = boundAt(pick, earlier);
        earlier = pick.place();
        if (bounds.isEmpty() || Bound.ORDER.compare(bounds.getLast(), bound) < 0) {
          bounds.add(bound);
          filled = 0;
        }
      }
      filled += pick.bytes();
    }
    return bounds;
  }

  /**
   * At the pick itself where its key's entries need not meet, else before all of them.
   *
   * @param earlier a pick of the range before, if one is known
   */
  private Bound boundAt(Pick pick, @Nullable Bound earlier) {
    Bound place = pick.place();
    if (!pick.whole() || !(job.action() instanceof Action.Join)) {
      return pick.whole() && job.action().keepsEveryRecord()
          ? place
          : new Bound(place.key(), 0, false);
    }
    if (place.mark() == Role.LONE_LEFT.mark() || place.mark() == Role.LONE_RIGHT.mark()) {
      return place;
    }
    // Each range that gets a key's right entries must have a left one, or they would go unmatched.
    // And a right record that several ranges find bad would be rejected by each.
    boolean amongLefts =
        place.mark() == Role.LEFT.mark()
            && earlier != null
            && earlier.key().equals(place.key())
            && earlier.piece() < place.piece()
            && job.inputs().stream().allMatch(input -> input.rejects() == null);
    return amongLefts ? new Bound(place.key(), place.piece(), true) : place.before(Role.RIGHT);
  }
}

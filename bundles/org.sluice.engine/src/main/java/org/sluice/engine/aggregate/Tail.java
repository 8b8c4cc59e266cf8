package org.sluice.engine.aggregate;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.plan.Statistic;
import org.sluice.engine.work.Blob;

/**
 * What some records leave of one aggregate.
 *
 * @param restarted whether a break among them has cut off the earlier records
 * @param tallies with a window, those of the last record, of the last two and so on; else one of
 *     all
 */
record Tail(boolean numeric, Statistic statistic, int window, boolean restarted, List<Blob> tallies)
    implements Serializable {
  Tail after(Tail earlier) {
    if (restarted || tallies.isEmpty()) {
      return restarted ? this : earlier;
    }
    var joined = new ArrayList<>(window == 0 ? List.<Blob>of() : tallies);
    Tally own = Tally.of(numeric, statistic).read(tallies.getLast().bytes());
    Tally sum = Tally.of(numeric, statistic);
    for (int i = 0; i < earlier.tallies.size() && joined.size() < Math.max(1, window); i++) {
      sum.read(earlier.tallies.get(i).bytes()).merge(own);
      joined.add(new Blob(sum.bytes()));
    }
    return new Tail(numeric, statistic, window, earlier.restarted, joined);
  }
}

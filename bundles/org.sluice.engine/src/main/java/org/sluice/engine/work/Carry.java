package org.sluice.engine.work;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;

/**
 * All that some records of a run leave behind for those after them, by name.
 *
 * @param guessed records that are taken to add to every count, while their effect is not known
 */
public record Carry(Map<String, Long> counts, Map<String, Trail> trails, long guessed)
    implements Serializable {
  public static final Carry NONE = new Carry(Map.of(), Map.of(), 0);

  /** What is left once the records of another carry have followed. */
  public Carry then(Carry later) {
    var sums = new HashMap<>(counts);
    later.counts.forEach((name, count) -> sums.merge(name, count, Long::sum));
    var joined = new HashMap<>(trails);
    later.trails.forEach((name, trail) -> joined.merge(name, trail, (old, own) -> own.after(old)));
    return new Carry(sums, joined, guessed);
  }

  /** A guess at what is left after so many more records: that each passes every section. */
  public Carry guessing(long records) {
    return new Carry(counts, trails, guessed + records);
  }

  long count(String name) {
    return counts.getOrDefault(name, 0L) + guessed;
  }
}

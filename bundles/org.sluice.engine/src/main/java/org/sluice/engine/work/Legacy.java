package org.sluice.engine.work;

import java.io.Serializable;
import java.util.Objects;
import java.util.Set;

/**
 * What a slice of a run left behind, and what it needed of the slices before it.
 *
 * @param needed the names of trails; every count that it has added to was needed
 */
public record Legacy(Carry left, Set<String> needed) implements Serializable {
  /** Whether the slice would have done the same, had it been given another carry. */
  public boolean holdsFor(Carry given, Carry other) {
    return left.counts().keySet().stream().allMatch(name -> given.count(name) == other.count(name))
        && needed.stream()
            .allMatch(name -> Objects.equals(given.trails().get(name), other.trails().get(name)));
  }
}

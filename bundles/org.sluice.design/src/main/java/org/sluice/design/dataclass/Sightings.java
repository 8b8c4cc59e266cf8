package org.sluice.design.dataclass;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** What the search has seen in a column's values. */
final class Sightings {
  /** A form that other numbers have too, of which one in ten passes the check by luck. */
  enum Gamble {
    BARE_CARD(StandardClass.CARD),
    GROUPED_CARD(StandardClass.CARD),
    CHECKED_ID(StandardClass.NATIONAL_ID),
    NATIONAL_PHONE(StandardClass.PHONE);

    private final StandardClass suggests;

    Gamble(StandardClass suggests) {
      this.suggests = suggests;
    }
  }

  /** Among so few tries, even one pass is taken seriously. */
  private static final int FEW_TRIES = 30;

  /** So many tries tell luck from the real thing, and the checks can stop. */
  private static final int ENOUGH_TRIES = 300;

  private static final double MORE_THAN_LUCK = 0.3;

  private final Set<StandardClass> standard = EnumSet.noneOf(StandardClass.class);
  private final Set<DataClass> custom = new TreeSet<>(Comparator.comparing(DataClass::name));
  private final Map<Gamble, Odds> odds = new EnumMap<>(Gamble.class);

  private static final class Odds {
    private int tries;
    private int passes;
  }

  boolean lacks(DataClass dataClass) {
    return !(dataClass instanceof StandardClass ? standard : custom).contains(dataClass);
  }

  void add(DataClass dataClass) {
    switch (dataClass) {
      case StandardClass known -> standard.add(known);
      case DataClass.Custom own -> custom.add(own);
    }
  }

  boolean isOpen(Gamble gamble) {
    return !standard.contains(gamble.suggests) && oddsOf(gamble).tries < ENOUGH_TRIES;
  }

  void add(Gamble gamble, boolean passed) {
    oddsOf(gamble).tries++;
    oddsOf(gamble).passes += passed ? 1 : 0;
  }

  void merge(Sightings other) {
    standard.addAll(other.standard);
    custom.addAll(other.custom);
    other.odds.forEach(
        (gamble, theirs) -> {
          oddsOf(gamble).tries += theirs.tries;
          oddsOf(gamble).passes += theirs.passes;
        });
  }

  List<DataClass> classes() {
    Set<StandardClass> all = EnumSet.copyOf(standard);
    for (Gamble gamble : Gamble.values()) {
      int tried = oddsOf(gamble).tries;
      if (oddsOf(gamble).passes > (tried <= FEW_TRIES ? 0 : MORE_THAN_LUCK * tried)) {
        all.add(gamble.suggests);
      }
    }
    return Stream.<DataClass>concat(all.stream(), custom.stream()).toList();
  }

  private Odds oddsOf(Gamble gamble) {
    return odds.computeIfAbsent(gamble, _ -> new Odds());
  }
}

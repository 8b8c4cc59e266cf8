package org.sluice.design.dataclass;

import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the search has seen in a column's values. */
final class Sightings {
  /** A form that other numbers have too, of which some pass the check by luck. */
  enum Gamble {
    BARE_CARD(StandardClass.CARD, 30, 0.3),
    GROUPED_CARD(StandardClass.CARD, 30, 0.3),
    BARE_ID(StandardClass.NATIONAL_ID, 3, 0.5),
    CHECKED_ID(StandardClass.NATIONAL_ID, 30, 0.3),
    BARE_PHONE(StandardClass.PHONE, 3, 0.95),
    LOCAL_PHONE(StandardClass.PHONE, 3, 0.95),
    NATIONAL_PHONE(StandardClass.PHONE, 30, 0.3);

    private final StandardClass suggests;

    /** Among so few tries, even one pass is taken seriously. */
    private final int few;

    /** Among more, it takes a greater share of passes than this. */
    private final double luck;

    Gamble(StandardClass suggests, int few, double luck) {
      this.suggests = suggests;
      this.few = few;
      this.luck = luck;
    }

    /** Whether a plain amount or count is as likely to have the form. */
    private boolean fitsQuantities() {
      return this == BARE_ID || this == BARE_PHONE;
    }
  }

  /** So many tries tell luck from the real thing, and the checks can stop. */
  private static final int ENOUGH_TRIES = 300;

  /** Each length has its own odds, so that a column's usual numbers do not hide another. */
  private static final int LENGTHS = 24;

  private final Set<StandardClass> standard = EnumSet.noneOf(StandardClass.class);
  private final Set<DataClass> custom = new TreeSet<>(Comparator.comparing(DataClass::name));
  private final Map<Gamble, Odds> odds = new EnumMap<>(Gamble.class);

  private static final class Odds {
    private final int[] tries = new int[LENGTHS];
    private final int[] passes = new int[LENGTHS];

    boolean beat(Gamble gamble) {
      return IntStream.range(0, LENGTHS)
          .anyMatch(at -> passes[at] > (tries[at] <= gamble.few ? 0 : gamble.luck * tries[at]));
    }

    void merge(Odds other) {
      Arrays.setAll(tries, at -> tries[at] + other.tries[at]);
      Arrays.setAll(passes, at -> passes[at] + other.passes[at]);
    }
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

  boolean isOpen(Gamble gamble, int length) {
    return !standard.contains(gamble.suggests) && oddsOf(gamble).tries[length] < ENOUGH_TRIES;
  }

  void add(Gamble gamble, int length, boolean passed) {
    oddsOf(gamble).tries[length]++;
    oddsOf(gamble).passes[length] += passed ? 1 : 0;
  }

  void merge(Sightings other) {
    standard.addAll(other.standard);
    custom.addAll(other.custom);
    other.odds.forEach((gamble, theirs) -> oddsOf(gamble).merge(theirs));
  }

  /** In a column of quantities, a few large ones prove nothing. */
  List<DataClass> classes(boolean quantities) {
    Set<StandardClass> all = EnumSet.copyOf(standard);
    for (Gamble gamble : Gamble.values()) {
      if (!(quantities && gamble.fitsQuantities()) && oddsOf(gamble).beat(gamble)) {
        all.add(gamble.suggests);
      }
    }

    return Stream.<DataClass>concat(all.stream(), custom.stream()).toList();
  }

  private Odds oddsOf(Gamble gamble) {
    return odds.computeIfAbsent(gamble, _ -> new Odds());
  }
}

package org.sluice.engine.section;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.aggregate.Standing;
import org.sluice.engine.aggregate.StandingPassage;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.work.Blob;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Succession;

/** What all the threads share of one section: its counts, and what batches hand on in order. */
public final class SectionState {
  private final SectionRules rules;
  private final Relay<Long> arrivedSoFar;
  private final Relay<Long> reachedSoFar;
  private final Relay<Long> passedSoFar;
  private final Map<Integer, Relay<Optional<Blob>>> previousKeys = new ConcurrentHashMap<>();
  private final Map<Expr.Draw, Relay<TurnCounter.Counts>> turns = new ConcurrentHashMap<>();
  private final Relay<Standing> standing;
  private final @Nullable SectionState lines;
  private final String name;
  private final Succession succession;
  private final Memory memory;
  private final LongAdder filtered = new LongAdder();
  private final LongAdder rejected = new LongAdder();
  private final LongAdder passed = new LongAdder();
  private final Set<Identity> rejectedOfPairs = new HashSet<>();
  private volatile boolean full;

  /** A store's records may share a line, so their text tells them apart. */
  private record Identity(long origin, int text) {}

  /** The name is that of no other section of the run. */
  public SectionState(String name, SectionRules rules, Succession succession, Memory memory) {
    this.name = name;
    this.rules = rules;
    this.succession = succession;
    this.memory = memory;
    this.arrivedSoFar = succession.counter(named("arrived"));
    this.reachedSoFar = succession.counter(named("reached"));
    this.passedSoFar = succession.counter(named("passed"));
    this.standing =
        succession.relay(named("standing"), new StandingPassage(rules.aggregation(), memory));
    this.lines =
        rules.aggregation().isSummary()
            ? new SectionState(named("lines"), rules.ofLines(), succession, memory)
            : null;
  }

  public long filtered() {
    return filtered.sum();
  }

  public long rejected() {
    return rejected.sum();
  }

  public long passed() {
    return passed.sum();
  }

  /** Whether the section has collected all the records that it takes. */
  public boolean isFull() {
    return full;
  }

  /** Null unless the section writes summaries. */
  public @Nullable SectionState lines() {
    return lines;
  }

  Relay<Standing> standing() {
    return standing;
  }

  SectionRules rules() {
    return rules;
  }

  Relay<TurnCounter.Counts> turns(Expr.Draw draw) {
    return turns.computeIfAbsent(
        draw, _ -> succession.relay(named(draw.toString()), new TurnCounter.Passage(memory)));
  }

  Relay<Long> arrivedSoFar() {
    return arrivedSoFar;
  }

  Relay<Long> reachedSoFar() {
    return reachedSoFar;
  }

  Relay<Long> passedSoFar() {
    return passedSoFar;
  }

  Relay<Optional<Blob>> previousKey(int field) {
    return previousKeys.computeIfAbsent(
        field, _ -> succession.latest(named("previous " + field), Blob.class));
  }

  void count(long newlyFiltered, long newlyRejected, long newlyPassed) {
    filtered.add(newlyFiltered);
    rejected.add(newlyRejected);
    passed.add(newlyPassed);
  }

  /**
   * Counts a record that had passed as rejected, and says whether that is new. Batches call in
   * turn.
   */
  boolean rejectOnce(long origin, byte[] record) {
    boolean first = rejectedOfPairs.add(new Identity(origin, Arrays.hashCode(record)));
    if (first) {
      count(0, 1, -1);
    }
    return first;
  }

  void markFull() {
    full = true;
  }

  private String named(String relay) {
    return name + " " + relay;
  }
}

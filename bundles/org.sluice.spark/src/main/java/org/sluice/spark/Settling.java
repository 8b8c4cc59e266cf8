package org.sluice.spark;

import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sluice.engine.run.Assembly;
import org.sluice.engine.run.SliceResult;
import org.sluice.engine.work.Carry;

/**
 * Runs slices side by side that would have to run in turn, as each starts from what those before it
 * leave: a count for {@code SEQUENCER}, a previous value, an open group.
 *
 * <p>Each slice starts from a guess. Their results then tell better what each should have started
 * from, and those that used a wrong guess run again. A result counts only when its guess is proved
 * by results that count, so a guess can cost time but never change a byte. Most jobs need nothing
 * of earlier records and run once, and most of the others twice.
 */
final class Settling {
  /** After so many rounds the guesses are no good, and few slices are worth trying at a time. */
  private static final int HOPEFUL_ROUNDS = 5;

  private static final int FEW = 4;

  private final Assembly assembly;
  private Carry carry = Carry.NONE;

  private record Attempt(Carry given, SliceResult result) {
    boolean holdsFor(Carry other) {
      return result.legacy().holdsFor(given, other);
    }

    boolean isLast() {
      return result.full() || result.failure() != null;
    }
  }

  Settling(Assembly assembly) {
    this.assembly = assembly;
  }

  /** What all the slices so far have left. */
  Carry carry() {
    return carry;
  }

  /** Hands the slices' results to the assembly, and says whether their input wants no more. */
  boolean settle(Slices slices) {
    var attempts = new TreeMap<Integer, Attempt>();
    SortedMap<Integer, Carry> due = firstGuesses(slices);
    for (int round = 1; !due.isEmpty(); round++) {
      Iterator<SliceResult> results = slices.attempt(due).iterator();
      due.forEach(
          (slice, given) ->
              Optional.ofNullable(attempts.put(slice, new Attempt(given, results.next())))
                  .ifPresent(old -> assembly.discard(old.result())));
      while (!attempts.isEmpty() && attempts.firstEntry().getValue().holdsFor(carry)) {
        Map.Entry<Integer, Attempt> next = attempts.pollFirstEntry();
        SliceResult result = next.getValue().result();
        assembly.take(result);
        slices.accept(next.getKey());
        carry = carry.then(result.legacy().left());
        if (result.full()) {
          return true;
        }
      }
      due = betterGuesses(attempts, round < HOPEFUL_ROUNDS ? Integer.MAX_VALUE : FEW);
    }
    return false;
  }

  private SortedMap<Integer, Carry> firstGuesses(Slices slices) {
    var guesses = new TreeMap<Integer, Carry>();
    Carry guess = carry;
    for (int slice = 0; slice < slices.count(); slice++) {
      guesses.put(slice, guess);
      guess = guess.guessing(slices.records(slice));
    }
    return guesses;
  }

  /** The first is certain, so each round settles at least one slice. */
  private SortedMap<Integer, Carry> betterGuesses(SortedMap<Integer, Attempt> attempts, int most) {
    var guesses = new TreeMap<Integer, Carry>();
    Carry guess = carry;
    for (Map.Entry<Integer, Attempt> each : attempts.entrySet()) {
      Attempt attempt = each.getValue();
      boolean holds = attempt.holdsFor(guess);
      if (guesses.size() == most || (holds && attempt.isLast())) {
        break;
      }
      if (!holds) {
        guesses.put(each.getKey(), guess);
      }
      guess = guess.then(attempt.result().legacy().left());
    }
    return guesses;
  }
}

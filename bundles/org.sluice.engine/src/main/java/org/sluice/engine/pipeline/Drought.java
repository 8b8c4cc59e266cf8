package org.sluice.engine.pipeline;

import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.work.Relay;
import org.sluice.engine.work.Succession;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Trail;

/** Stops generating records once the filters have passed none of very many in a row. */
final class Drought implements Succession.Passage<Drought.Spell> {
  private static final long LONGEST = 1_000_000;

  private final Input input;
  private final Relay<Spell> spell;

  /**
   * The last records that have not passed.
   *
   * @param afterPass whether one that passed came before them
   */
  record Spell(long length, boolean afterPass) implements Trail {
    @Override
    public Spell after(Trail earlier) {
      var before = (Spell) earlier;
      return afterPass ? this : new Spell(before.length + length, before.afterPass);
    }
  }

  Drought(String name, Input input, Succession succession) {
    this.input = input;
    this.spell = succession.relay(name + " drought", this);
  }

  /** Whether an input may go on generating records for ever. */
  static boolean threatens(Input input) {
    return input.store() == StoreKind.RANDOM
        && (!input.filters().isEmpty() || input.rejects() != null);
  }

  void watch(Ticket ticket, int records, Rows passed) {
    Spell before = spell.take(ticket);
    boolean any = passed.count() > 0;
    if (before.length() + (any ? passed.get(0) : records) >= LONGEST) {
      throw new JobFailure(
          input.at() + ": the filters have passed none of a million generated records in a row");
    }
    long length = any ? records - 1L - passed.get(passed.count() - 1) : records;
    spell.pass(ticket, new Spell(length, any).after(before));
  }

  @Override
  public Spell resume(@Nullable Trail earlier) {
    return new Spell(earlier instanceof Spell before ? before.length() : 0, false);
  }

  @Override
  public Trail trail(Spell first, Spell last) {
    return last.afterPass() ? last : new Spell(last.length() - first.length(), false);
  }
}

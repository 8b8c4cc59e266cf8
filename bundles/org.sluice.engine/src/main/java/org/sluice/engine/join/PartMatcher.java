package org.sluice.engine.join;

import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.plan.Action;
import org.sluice.engine.sort.Part;
import org.sluice.engine.work.Ticket;

/**
 * Makes the rows of sorted parts, on one thread. A key's right entries come first, so each left one
 * is done with as it comes. Whatever else the rows need is added to the part, behind its own
 * entries.
 */
final class PartMatcher {
  private final Pairing.Rules rules;
  private final Action.Join.Kept kept;
  private final Pairs rows;
  private Part part = new Part();
  private int noLeft;
  private int noRight;
  private byte[] block = Bytes.allocate(0);

  // The present key. Its right entries are those on disk, those held, and then the part's own.
  private List<Overflow.Block> spilled = List.of();
  private int heldFrom;
  private int heldTo;
  private int ownFrom;
  private int ownTo;
  private long rights;
  private boolean matched;

  private long pairs;
  private long unmatchedLeft;
  private long unmatchedRight;

  PartMatcher(Pairing.Rules rules, Pairs rows) {
    this.rules = rules;
    this.kept = rules.kept();
    this.rows = rows;
  }

  /** Leaves the part's last key open, as the next part may have more of it. */
  JoinCounts match(Ticket ticket, Group before, Part entries) {
    int count = entries.count();
    begin(ticket, before, entries);
    for (int index = 0; index < count; index++) {
      if (index == 0 ? !before.hasKeyOf(part, 0) : Group.startsAt(part, index)) {
        endKey(index);
      }
      take(index);
    }
    return end();
  }

  /** Ends the key that the last part left open. */
  JoinCounts finish(Ticket ticket, Group last) {
    begin(ticket, last, new Part());
    endKey(0);
    return end();
  }

  private void begin(Ticket ticket, Group open, Part entries) {
    part = entries;
    noLeft = extend(rules.noLeft());
    noRight = extend(rules.noRight());
    spilled = open.spilled();
    heldFrom = extend(open.held());
    heldTo = part.count();
    ownFrom = 0;
    ownTo = 0;
    rights = open.rights();
    matched = open.matched();
    rows.begin(ticket, part);
  }

  private int extend(byte[] entries) {
    return part.extend(entries, 0, entries.length);
  }

  private JoinCounts end() {
    rows.end();
    var found = new JoinCounts(pairs, unmatchedLeft, unmatchedRight);
    pairs = 0;
    unmatchedLeft = 0;
    unmatchedRight = 0;
    return found;
  }

  private void take(int index) {
    switch (Role.of(part, index)) {
      case RIGHT -> {
        ownTo++;
        rights++;
      }
      case LEFT, LONE_LEFT -> takeLeft(index);
      case LONE_RIGHT -> {
        unmatchedRight++;
        if (kept.unmatchedRight()) {
          rows.add(noLeft, index);
        }
      }
    }
  }

  private void takeLeft(int index) {
    if (rights == 0) {
      unmatchedLeft++;
      if (kept.unmatchedLeft()) {
        rows.add(index, noRight);
      }
      return;
    }
    matched = true;
    pairs += rights;
    if (kept.pairs()) {
      addRights(index);
    }
  }

  private void endKey(int next) {
    if (!matched) {
      unmatchedRight += rights;
      if (kept.unmatchedRight()) {
        addRights(noLeft);
      }
    }
    spilled = List.of();
    heldFrom = heldTo;
    ownFrom = next;
    ownTo = next;
    rights = 0;
    matched = false;
  }

  /** Adds a row for each right entry of the key. */
  private void addRights(int left) {
    for (int i = 0; i < spilled.size(); i++) {
      rows.flush();
      part.truncate(heldTo);
      block = spilled.get(i).readInto(block);
      part.extend(block, 0, spilled.get(i).size());
      addRights(left, heldTo, part.count());
    }
    addRights(left, heldFrom, heldTo);
    addRights(left, ownFrom, ownTo);
  }

  private void addRights(int left, int from, int to) {
    for (int right = from; right < to; right++) {
      rows.add(left, right);
    }
  }
}

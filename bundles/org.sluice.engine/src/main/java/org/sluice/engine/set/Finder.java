package org.sluice.engine.set;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Flags;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Frame;
import org.sluice.engine.eval.Node;
import org.sluice.engine.lookup.Bisection;
import org.sluice.engine.lookup.Entries;
import org.sluice.engine.lookup.Entry;
import org.sluice.engine.lookup.EntryLayout;
import org.sluice.engine.lookup.Matches;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Relation;

/** Finds the entries that match each record's keys, for one field on one thread. */
final class Finder {
  private final Frame frame;

  /** Without keys every entry matches, and these are so many; else 0. */
  private final long size;

  private final Entries.Cursor cursor;
  private final List<Node<Texts>> probes;
  private final @Nullable Relation search;
  private final @Nullable Node<Texts> rank;
  private final Matches matches = new Matches();
  private final Flags matched;
  private final Texts nearestRank = new Texts();
  private final Rows open = new Rows();
  private final Rows tried = new Rows();
  private final Rows hits = new Rows();

  Finder(Expr.Draw draw, OpenSet set, Binder binder) {
    List<Expr> keys = draw.keys();
    frame = binder.frame();
    size = keys.isEmpty() ? set.entries().size() : 0;
    cursor = set.entries().cursor();
    search = draw.search();
    List<Expr> exact = search == null ? keys : keys.subList(0, keys.size() - 1);
    probes =
        keys.isEmpty() ? List.of() : set.probes(binder, exact).stream().map(frame::shared).toList();
    rank = search == null ? null : frame.shared(set.rank(binder, keys.getLast()));
    matched = frame.own(new Flags());
  }

  /** How many entries match a row that has just been found. */
  long count(int row) {
    return size > 0 ? size : matches.count(row);
  }

  /** The index of one of them, which is counted from 0. */
  long index(int row, long match) {
    return size > 0 ? match : matches.first(row) + match;
  }

  Entries.Cursor cursor() {
    return cursor;
  }

  Entry entry(long index) {
    return cursor.entry(index);
  }

  /** Hands over the rows that match, perhaps in several lots, and returns the others. */
  Rows find(Rows rows, Consumer<Rows> found) {
    matches.reset(frame.size());
    if (probes.isEmpty()) {
      found.accept(rows);
      return open.clear(0);
    }
    matched.set(open.copy(rows), false);
    for (Node<Texts> probe : probes) {
      Texts keys = probe.evaluate(open);
      cursor.find(withKeys(keys), keys, matches, lot -> found.accept(matching(lot)));
      open.where(open, matched, false);
    }
    return open;
  }

  /** Bytes that are the same for records that match the same entries; NULL for a miss. */
  Node<Texts> groups() {
    Texts groups = frame.own(new Texts());
    return new Node<>(
        groups,
        rows -> {
          Rows misses = find(rows, found -> found.forEach(row -> putGroup(row, groups)));
          misses.forEach(groups::setNull);
        });
  }

  private void putGroup(int row, Texts out) {
    Entry first = entry(index(row, 0));
    int length = first.cell(EntryLayout.KEY).length(0);
    int at = out.reserve(length + (rank == null ? 0L : first.cell(EntryLayout.RANK).length(0)));
    if (rank != null) {
      at = first.cell(EntryLayout.RANK).copyTo(0, out.data(), at);
    }
    out.finish(row, first.cell(EntryLayout.KEY).copyTo(0, out.data(), at));
  }

  /** The open rows that have a key. */
  private Rows withKeys(Texts keys) {
    tried.clear(open.count());
    for (int i = 0; i < open.count(); i++) {
      if (!keys.isNull(open.get(i))) {
        tried.add(open.get(i));
      }
    }
    return tried;
  }

  /** Those of a lot that have been looked up for which there is an entry. */
  private Rows matching(Rows lot) {
    if (rank != null && search != null) {
      Texts ranks = rank.evaluate(lot);
      lot.forEach(row -> keepNearest(search, ranks, row));
    }
    hits.clear(lot.count());
    for (int i = 0; i < lot.count(); i++) {
      if (matches.count(lot.get(i)) > 0) {
        matched.set(lot.get(i), true);
        hits.add(lot.get(i));
      }
    }
    return hits;
  }

  /** Narrows a row's entries to those of the nearest rank that is so related to its own. */
  private void keepNearest(Relation relation, Texts ranks, int row) {
    long from = matches.first(row);
    long to = ranks.isNull(row) ? from : from + matches.count(row);
    int beyond = relation == Relation.LE || relation == Relation.GT ? 1 : 0;
    long border = Bisection.first(from, to, i -> compareRank(i, ranks, row) >= beyond);
    long nearest = relation == Relation.LT || relation == Relation.LE ? border - 1 : border;
    if (nearest < from
        || nearest >= to
        || (relation == Relation.EQ && compareRank(nearest, ranks, row) != 0)) {
      matches.set(row, 0, 0);
      return;
    }
    nearestRank.reset(1);
    nearestRank.copy(0, entry(nearest).cell(EntryLayout.RANK));
    matches.set(
        row,
        Bisection.first(from, nearest, i -> compareRank(i, nearestRank, 0) >= 0),
        Bisection.first(nearest + 1, to, i -> compareRank(i, nearestRank, 0) > 0));
  }

  private int compareRank(long index, Texts ranks, int row) {
    return entry(index).compare(EntryLayout.RANK, ranks, row);
  }
}

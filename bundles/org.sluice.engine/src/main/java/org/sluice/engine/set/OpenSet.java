package org.sluice.engine.set;

import java.util.List;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.lookup.Entries;
import org.sluice.engine.lookup.Entry;
import org.sluice.engine.plan.Expr;

/** A set whose entries are ready. All threads share it, and all the fields that use it alike. */
interface OpenSet {
  Entries entries();

  /**
   * The bytes under which a record's entries are kept; NULL where nothing can match. Where there
   * are several ways, the first that finds anything counts.
   */
  List<Node<Texts>> probes(Binder binder, List<Expr> keys);

  /** The rank that a search compares with those of the entries; NULL where nothing can match. */
  Node<Texts> rank(Binder binder, Expr key);

  /** One thread's way from an entry to a draw's value. */
  Values valueOf(Expr.Draw draw, Entries.Cursor cursor, Binder binder);

  /** The columns of an entry that a draw uses, with tabs between them. */
  String describe(Entry entry, Expr.Draw draw);

  /** The values that entries give. */
  interface Values {
    /**
     * Gives each row that of its entry. The indexes are in the order of the rows, and may be
     * overwritten.
     */
    void put(Rows rows, long[] indexes, Texts out);
  }

  /** Values that are appended one at a time. */
  @FunctionalInterface
  interface EntryValue extends Values {

    void put(long index, Texts out, int row);

    @Override
    default void put(Rows rows, long[] indexes, Texts out) {
      for (int i = 0; i < rows.count(); i++) {
        put(indexes[i], out, rows.get(i));
      }
    }
  }
}

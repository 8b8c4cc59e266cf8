package org.sluice.engine.pipeline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.fold.EntryPage;
import org.sluice.engine.key.Keys;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.plan.Output;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.sort.Part;

/**
 * One thread's columns of a fold's entries, on their way into the sort. A key ends with the rank of
 * its entry, which puts the entries of one key in the order of their last records.
 */
final class FoldedEntries implements Columns {
  private final List<Output> outputs;
  private final Map<Integer, Texts> columns = new HashMap<>();

  /** The identifying columns, then a mark for each output that may drop records. */
  private final List<Texts> identity = new ArrayList<>();

  private final int firstMark;
  private final Texts ranks = new Texts();
  private final Rows rows = new Rows();
  private final Scope scope;
  private final Node<Texts> keys;

  FoldedEntries(Job job, List<Key> sortKeys, SharedSections shared, List<Integer> identifyingIds) {
    outputs = job.outputs();
    identifyingIds.forEach(id -> identity.add(column(id)));
    firstMark = identity.size();
    outputs.stream().filter(Folding::mayDrop).forEach(_ -> identity.add(new Texts()));
    var kind = Stage.Kind.AFTER_FOLD;
    scope =
        new Section(shared.context(), shared.outputs(kind).getFirst(), kind, this, new Batch())
            .scope();
    keys = Keys.bindBefore(new Binder(scope, "/KEY"), sortKeys, SortKeys.page(job), ranks);
  }

  /** Gives a batch of sorted entries the origins of their last records, which their keys tell. */
  static void takeOrigins(Part part, int from, Batch batch) {
    for (int row = 0; row < batch.size(); row++) {
      long rank = Bytes.word(part.data(), part.keyEnd(from + row) - Long.BYTES);
      batch.setOrigin(row, Batch.ofRank(Long.reverseBytes(rank)));
    }
  }

  @Override
  public Texts column(int id) {
    return columns.computeIfAbsent(id, _ -> new Texts());
  }

  Texts keys() {
    return keys.values();
  }

  /** Fills the columns and the keys, and returns their rows. */
  Rows take(EntryPage page) {
    rows.all(page.count());
    page.viewIdentities(identity.toArray(new Texts[0]));
    takeRanks(page);
    takeTallies(page);
    scope.frame().begin(page.count());
    keys.evaluate(rows);
    return rows;
  }

  private void takeRanks(EntryPage page) {
    ranks.reset(page.count());
    for (int row = 0; row < page.count(); row++) {
      ranks.putWord(row, Long.reverseBytes(page.rank(row)), Long.BYTES);
    }
  }

  /** The tallies of an output that has dropped an entry's records are NULL. */
  private void takeTallies(EntryPage page) {
    int index = 0;
    int mark = firstMark;
    for (Output output : outputs) {
      Texts passed = Folding.mayDrop(output) ? identity.get(mark++) : null;
      for (Expr.Aggregate aggregate : output.aggregation().aggregates()) {
        Texts tallies = column(aggregate.id());
        page.putTallies(index++, tallies);
        for (int row = 0; passed != null && row < page.count(); row++) {
          if (passed.isNull(row)) {
            tallies.setNull(row);
          }
        }
      }
    }
  }
}

package org.sluice.engine.pipeline;

import java.util.List;
import java.util.stream.Stream;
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
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Key;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;

/**
 * One thread's columns of a fold's entries, on their way into the sort. A key ends with the rank of
 * its entry, which puts the entries of one key in the order of their last records.
 */
final class FoldedEntries implements Columns {
  private final List<Integer> ids;
  private final Texts[] columns;
  private final Texts ranks = new Texts();
  private final Rows rows = new Rows();
  private final Scope scope;
  private final Node<Texts> keys;

  /** The ids are those of an entry's columns, the first of which becomes its origin. */
  FoldedEntries(Job job, List<Key> sortKeys, SharedSections shared, List<Integer> ids) {
    this.ids = ids;
    columns = Stream.generate(Texts::new).limit(ids.size()).toArray(Texts[]::new);
    var kind = Stage.Kind.AFTER_FOLD;
    scope =
        new Section(shared.context(), shared.outputs(kind).getFirst(), kind, this, new Batch())
            .scope();
    keys = Keys.bindBefore(new Binder(scope, "/KEY"), sortKeys, SortKeys.page(job), ranks);
  }

  @Override
  public Texts column(int id) {
    return columns[ids.indexOf(id)];
  }

  Texts keys() {
    return keys.values();
  }

  /** Fills the columns and the keys, and returns their rows. */
  Rows take(EntryPage page) {
    int count = page.view(columns);
    Texts origins = columns[0];
    ranks.reset(count);
    for (int row = 0; row < count; row++) {
      long rank = Bytes.word(origins.data(), origins.start(row));
      Bytes.putWord(origins.data(), origins.start(row), Batch.ofRank(rank));
      int at = ranks.reserve(Long.BYTES);
      Bytes.putOrdered(ranks.data(), at, rank, Long.BYTES);
      ranks.finish(row, at + Long.BYTES);
    }
    scope.frame().begin(count);
    keys.evaluate(rows.all(count));
    return rows;
  }
}

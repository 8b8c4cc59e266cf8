package org.sluice.stores.browse;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Span;
import org.sluice.engine.preview.Table;

/**
 * The records of a table, a collection or a file, as a job would read them. Each page is read anew
 * from the start, so that nothing stays open, or locked, while somebody looks at it.
 */
public final class Listing {
  private final Scan.Request request;
  private final List<String> headings;

  /** There is a heading for each stored field of the request's input. */
  public Listing(Scan.Request request, List<String> headings) {
    this.request = request;
    this.headings = List.copyOf(headings);
  }

  /**
   * The page of an index from 0, which is empty past the end.
   *
   * @throws JobFailure if the records cannot be read
   */
  public Page page(int index) {
    var draft = new PageDraft(index);
    if (!headings.isEmpty()) {
      Scan.read(request, draft::add);
    }
    Span at = request.input().at();
    var columns = new ArrayList<Table.Column>();
    for (String heading : headings) {
      Kind kind = request.input().stored().get(columns.size()).type().kind();
      columns.add(new Table.Column(heading, null, kind, Table.Derivation.COPIED, null, at));
    }
    String name = request.locations().getFirst().name();
    return new Page(
        index,
        new Table(Table.Role.SOURCE, name, columns, draft.rows, draft.more, at),
        draft.faults);
  }

  /** Passes over the records before a page, and keeps those on it. */
  private static final class PageDraft {
    private final List<Table.Row> rows = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private long toSkip;
    private boolean more;

    PageDraft(int index) {
      toSkip = (long) index * Page.ROWS;
    }

    boolean add(Scan records) {
      int count = records.rows().count();
      int first = (int) Math.min(toSkip, count);
      int last = Math.min(count, first + Page.ROWS - rows.size());
      toSkip -= first;
      for (int i = first; i < last; i++) {
        int row = records.rows().get(i);
        rows.add(records.row(row));
        if (records.isBad(row)) {
          faults.add(records.fault(row));
        }
      }
      more = last < count;
      return !more;
    }
  }
}

package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.aggregate.HeapTallies;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.fold.FoldLayout.Lane;
import org.sluice.engine.sort.Payload;

/** A batch of a fold's entries. */
public final class EntryPage {
  private static final int USUAL_BYTES = 1 << 18;

  private final FoldTable table;
  private final List<Lane> lanes;
  private final int first;
  private final int count;

  private EntryPage(FoldTable table, FoldLayout layout, int first, int count) {
    this.table = table;
    this.lanes = layout.lanes();
    this.first = first;
    this.count = count;
  }

  static List<EntryPage> of(FoldTable table, FoldLayout layout) {
    var pages = new ArrayList<EntryPage>();
    int each = Math.ceilDiv(table.count(), (int) (1 + table.bytes() / USUAL_BYTES));
    for (int first = 0; first < table.count(); first += each) {
      pages.add(new EntryPage(table, layout, first, Math.min(each, table.count() - first)));
    }
    return pages;
  }

  public int count() {
    return count;
  }

  /** That of an entry's last record. */
  public long rank(int row) {
    return cell(row, FoldLayout.RANK);
  }

  /** Points the identifying columns at the entries' values. */
  public void viewIdentities(Texts[] columns) {
    byte[] payloads = Bytes.allocate(identityBytes());
    int[] places = new int[count];
    int at = 0;
    for (int row = 0; row < count; row++) {
      places[row] = at;
      at = table.copyIdentity(table.place(first + row), payloads, at);
    }
    Payload.view(payloads, places, count, columns);
  }

  /** Fills a column with the tallies of an aggregate, which is counted from 0. */
  public void putTallies(int aggregate, Texts out) {
    Lane lane = lanes.get(aggregate);
    var tallies = new HeapTallies(lane.aggregate());
    out.reset(count);
    for (int row = 0; row < count; row++) {
      tallies.put(cell(row, lane.value()), cell(row, lane.count()), table.heap(), out, row);
    }
  }

  private int identityBytes() {
    int bytes = 0;
    for (int row = 0; row < count; row++) {
      bytes += table.identitySize(table.place(first + row));
    }
    return bytes;
  }

  private long cell(int row, int lane) {
    return lane == FoldLayout.NONE ? 0 : table.entries()[table.place(first + row) + lane];
  }
}

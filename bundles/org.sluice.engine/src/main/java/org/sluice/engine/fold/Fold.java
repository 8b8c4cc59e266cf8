package org.sluice.engine.fold;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/** The entries that all the threads have folded their records into. */
public final class Fold {
  static final int TABLES = 32;

  private final long memory;
  private final AtomicLong bytes = new AtomicLong();
  private final List<FoldTable> tables =
      Stream.generate(() -> new FoldTable(bytes)).limit(TABLES).toList();

  public Fold(long memory) {
    this.memory = memory;
  }

  /** Some entries, end to end. */
  public static final class Page {
    private final byte[] data;
    private final int end;

    private Page(byte[] data, int end) {
      this.data = data;
      this.end = end;
    }

    /** Points all the columns of an entry at these entries, and returns how many there are. */
    public int view(Texts[] columns) {
      for (Texts column : columns) {
        column.reset(end / (2 * Long.BYTES + columns.length));
      }
      Texts keys = columns[columns.length - 1];
      int row = 0;
      for (int at = 0; at < end; row++) {
        long origin = Bytes.word(data, at + FoldTable.ORIGIN_AT);
        at = Payload.view(data, at, columns, row);
        Bytes.putOrdered(data, keys.end(row) - Long.BYTES, Batch.rankOf(origin), Long.BYTES);
      }
      return row;
    }
  }

  public boolean isFull() {
    return bytes.get() > memory;
  }

  /** Hands over the entries, while no thread adds any, and is empty afterwards. */
  public void drain(Consumer<List<Page>> consumer) {
    var pages = new ArrayList<Page>();
    for (FoldTable table : tables) {
      for (int page = 0; page < table.pageCount(); page++) {
        pages.add(new Page(table.page(page), table.end(page)));
      }
    }
    consumer.accept(pages);
    bytes.set(0);
    tables.forEach(FoldTable::clear);
  }

  FoldTable table(int index) {
    return tables.get(index);
  }
}

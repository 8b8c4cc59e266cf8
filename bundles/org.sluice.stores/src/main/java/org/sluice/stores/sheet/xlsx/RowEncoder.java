package org.sluice.stores.sheet.xlsx;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Binder;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.store.WriteRequest;
import org.sluice.stores.sheet.grid.DateSystem;

/**
 * Encodes rows for a {@link SheetDraft}. Each cell that is not NULL follows a word with its column
 * and length.
 */
public final class RowEncoder {
  private RowEncoder() {}

  /** The columns are those of the section's fields in the sheet. */
  public static Node<Texts> of(WriteRequest section, int[] columns, DateSystem dates, Scope scope) {
    List<Node<Texts>> nodes =
        section.columns().stream()
            .map(column -> new CellEncoder(column, dates, scope).cells())
            .toList();
    Texts[] cells = nodes.stream().map(Node::values).toArray(Texts[]::new);
    String nullText = section.output().format().nullText();
    Texts forNull = nullText.isEmpty() ? null : cell(CellForm.TEXT, nullText);
    int[] order = leftToRight(columns);
    return scope
        .frame()
        .mapWithNulls(
            new Texts(),
            new Binder(scope, "the row").subject(),
            nodes,
            (row, out) -> {
              long size = 0;
              for (Texts cell : cells) {
                size +=
                    Long.BYTES
                        + (forNull != null && cell.isNull(row)
                            ? forNull.length(0)
                            : cell.length(row));
              }
              int at = out.reserve(size);
              for (int field : order) {
                if (!cells[field].isNull(row)) {
                  at = put(columns[field], cells[field], row, out.data(), at);
                } else if (forNull != null) {
                  at = put(columns[field], forNull, 0, out.data(), at);
                }
              }
              out.finish(row, at);
            });
  }

  public static byte[] header(List<String> headings, int[] columns) {
    byte[] row = Bytes.allocate(0);
    int end = 0;
    for (int field : leftToRight(columns)) {
      Texts cell = cell(CellForm.HEADING, headings.get(field));
      row = Bytes.grow(row, (long) end + Long.BYTES + cell.length(0));
      end = put(columns[field], cell, 0, row, end);
    }
    return Arrays.copyOf(row, end);
  }

  /** The column of the cell whose word is there. */
  static int column(byte[] row, int at) {
    return (int) (Bytes.word(row, at) >>> Integer.SIZE);
  }

  /** The end of the cell whose word is there. */
  static int end(byte[] row, int at) {
    return at + Long.BYTES + (int) Bytes.word(row, at);
  }

  private static int put(int column, Texts cells, int row, byte[] data, int at) {
    Bytes.putWord(data, at, (long) column << Integer.SIZE | cells.length(row));
    return cells.copyTo(row, data, at + Long.BYTES);
  }

  private static Texts cell(CellForm form, String text) {
    var cell = new Texts();
    cell.reset(1);
    try {
      CellEncoder.putText(form, text, cell, 0);
    } catch (BadValue bad) {
      throw new JobFailure("a heading or /NULL_STR: " + bad.describe(true));
    }
    return cell;
  }

  private static int[] leftToRight(int[] columns) {
    return IntStream.range(0, columns.length)
        .boxed()
        .sorted(Comparator.comparingInt(field -> columns[field]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}

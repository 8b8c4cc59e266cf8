package org.sluice.stores.sheet.xlsx;

import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.Map;
import org.sluice.engine.batch.Bytes;
import org.sluice.stores.sheet.grid.Range;

/**
 * Writes the rows of a draft as a sheet's XML. Texts are inline, so that none is held in memory.
 */
final class RowMarkup {
  private static final int FULL = 1 << 16;

  /** More than the tags and attributes of any cell or row take. */
  private static final int TAGS = 256;

  private static final CellForm[] FORMS = CellForm.values();
  private static final byte[] ROW_END = Bytes.padded("</row>");
  private static final byte[] TEXT_START = Bytes.padded("<is><t>");
  private static final byte[] SPACED_TEXT_START = Bytes.padded("<is><t xml:space=\"preserve\">");
  private static final byte[] TEXT_END = Bytes.padded("</t></is></c>");
  private static final byte[] VALUE_START = Bytes.padded("<v>");
  private static final byte[] VALUE_END = Bytes.padded("</v></c>");
  private static final byte[] TAG_END = Bytes.padded("\">");

  private final StyleTable styles;
  private final byte[] rowStart;
  private final OutputStream out;
  private final byte[][] cellStarts = new byte[Range.COLUMNS][];
  private final Map<CellForm, byte[][]> attributes = new EnumMap<>(CellForm.class);

  private byte[] buffer = Bytes.allocate(2 * FULL);
  private int used;

  /** The namespace is declared on each row, unless it is empty. */
  RowMarkup(StyleTable styles, String namespace, OutputStream out) {
    this.styles = styles;
    this.rowStart =
        Bytes.padded(namespace.isEmpty() ? "<row r=\"" : "<row xmlns=\"" + namespace + "\" r=\"");
    this.out = out;
  }

  void write(SheetDraft draft) throws IOException {
    draft.replay(this::writeRow);
    out.write(buffer, 0, used);
    used = 0;
  }

  private void writeRow(int index, byte[] row, int end) throws IOException {
    byte[] number = Bytes.padded(Integer.toString(index + 1));
    buffer = Bytes.grow(buffer, (long) used + TAGS + rowStart.length);
    put(rowStart);
    put(number);
    put(TAG_END);
    for (int at = 0; at < end; at = RowEncoder.end(row, at)) {
      putCell(RowEncoder.column(row, at), number, row, at + Long.BYTES, RowEncoder.end(row, at));
    }
    put(ROW_END);
    if (used >= FULL) {
      out.write(buffer, 0, used);
      used = 0;
    }
  }

  private void putCell(int column, byte[] rowNumber, byte[] row, int head, int end) {
    int start = head + CellEncoder.HEAD;
    buffer = Bytes.grow(buffer, (long) used + TAGS + end - start);
    if (cellStarts[column] == null) {
      cellStarts[column] = Bytes.padded("<c r=\"" + Range.letters(column));
    }
    CellForm form = FORMS[row[head]];
    put(cellStarts[column]);
    put(rowNumber);
    put(attributes(form, row[head + 1]));
    put(
        !form.isText()
            ? VALUE_START
            : mayLoseSpace(row, start, end) ? SPACED_TEXT_START : TEXT_START);
    used = Bytes.copy(row, start, end - start, buffer, used);
    put(form.isText() ? TEXT_END : VALUE_END);
  }

  /** A tab or a line feed at either end is a reference. */
  private static boolean mayLoseSpace(byte[] text, int start, int end) {
    return end > start
        && (text[start] == ' '
            || text[start] == '&'
            || text[end - 1] == ' '
            || text[end - 1] == ';');
  }

  private byte[] attributes(CellForm form, int decimals) {
    byte[][] byDecimals =
        attributes.computeIfAbsent(form, _ -> new byte[CellForm.MOST_DECIMALS + 1][]);
    if (byDecimals[decimals] == null) {
      String style =
          form == CellForm.TEXT || form == CellForm.BOOLEAN
              ? ""
              : " s=\"" + styles.indexOf(form, decimals) + "\"";
      String type = form.isText() ? " t=\"inlineStr\"" : form == CellForm.BOOLEAN ? " t=\"b\"" : "";
      byDecimals[decimals] = Bytes.padded("\"" + style + type + ">");
    }
    return byDecimals[decimals];
  }

  private void put(byte[] padded) {
    used = Bytes.copy(padded, 0, padded.length - Bytes.SLACK, buffer, used);
  }
}

package org.sluice.stores.sheet.xls;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.poi.hssf.record.BlankRecord;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.Record;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.sheet.grid.Cell;
import org.sluice.stores.sheet.grid.Cell.Content;
import org.sluice.stores.sheet.grid.CellFormat;
import org.sluice.stores.sheet.grid.Row;

/** Gathers the cell records of a binary sheet into rows. */
final class XlsRows {
  private final Substream records;
  private final List<CellFormat> formats;
  private @Nullable CellValueRecordInterface ahead;

  XlsRows(Substream records, List<CellFormat> formats) throws IOException {
    this.records = records;
    this.formats = formats;
    this.ahead = nextCell();
  }

  @Nullable Row next() throws IOException {
    if (ahead == null) {
      return null;
    }
    int index = ahead.getRow();
    var cells = new ArrayList<Cell>();
    for (; ahead != null && ahead.getRow() == index; ahead = nextCell()) {
      Cell cell = cell(ahead);
      if (cell != null) {
        cells.add(cell);
      }
    }
    if (ahead != null && ahead.getRow() < index) {
      throw new IOException("the rows are out of order");
    }
    return new Row(index, cells);
  }

  private @Nullable CellValueRecordInterface nextCell() throws IOException {
    for (Record record = records.next(); record != null; record = records.next()) {
      if (record instanceof CellValueRecordInterface cell && !(cell instanceof BlankRecord)) {
        return cell;
      }
    }
    return null;
  }

  private @Nullable Cell cell(CellValueRecordInterface record) throws IOException {
    int column = record.getColumn();
    return switch (record) {
      case NumberRecord number -> number(record, number.getValue());
      case LabelSSTRecord label -> Cell.of(column, Content.TEXT, records.text(label.getSSTIndex()));
      case LabelRecord label -> Cell.of(column, Content.TEXT, label.getValue());
      case BoolErrRecord flag when flag.isBoolean() -> bool(column, flag.getBooleanValue());
      case BoolErrRecord error -> error(column, error.getErrorValue());
      case FormulaRecord formula -> result(formula);
      default -> null;
    };
  }

  private Cell result(FormulaRecord formula) throws IOException {
    int column = formula.getColumn();
    return switch (formula.getCachedResultTypeEnum()) {
      case NUMERIC -> number(formula, formula.getValue());
      case STRING ->
          Cell.of(column, Content.TEXT, formula.hasCachedResultString() ? textResult() : "");
      case BOOLEAN -> bool(column, formula.getCachedBooleanValue());
      case ERROR -> error(column, formula.getCachedErrorValue());
      case BLANK, FORMULA, _NONE -> Cell.of(column, Content.NO_RESULT, "");
    };
  }

  /** It follows its formula, perhaps after a shared one. */
  private String textResult() throws IOException {
    for (Record record = records.next();
        record != null && !(record instanceof CellValueRecordInterface);
        record = records.next()) {
      if (record instanceof StringRecord text) {
        return text.getString();
      }
    }
    throw new IOException("a formula's text is missing");
  }

  private Cell number(CellValueRecordInterface record, double value) {
    CellFormat format =
        record.getXFIndex() < formats.size()
            ? formats.get(record.getXFIndex())
            : CellFormat.GENERAL;
    return new Cell(record.getColumn(), Content.NUMBER, Double.toString(value), format);
  }

  private static Cell bool(int column, boolean value) {
    return Cell.of(column, Content.BOOLEAN, Boolean.toString(value));
  }

  private static Cell error(int column, int code) {
    return Cell.of(
        column,
        Content.ERROR,
        (FormulaError.isValidCode(code) ? FormulaError.forInt(code) : FormulaError.NA).getString());
  }
}

package org.sluice.stores.sheet.xlsx;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.failure.JobFailure;
import org.sluice.stores.sheet.grid.Book;
import org.sluice.stores.sheet.grid.Cell;
import org.sluice.stores.sheet.grid.Cell.Content;
import org.sluice.stores.sheet.grid.CellFormat;
import org.sluice.stores.sheet.grid.Range;
import org.sluice.stores.sheet.grid.Row;

/** The rows of one sheet's part. A row or a cell that does not say where it is follows the last. */
final class XlsxRows implements Book.Rows {
  private final Archive archive;
  private final SharedStrings strings;
  private final List<CellFormat> formats;
  private final Limits limits;
  private final InputStream bytes;
  private final XMLStreamReader xml;
  private final Supplier<JobFailure> tooLong = this::tooLong;
  private int row = -1;
  private int column;
  private int lastWidth;
  private boolean ended;

  XlsxRows(
      Archive archive,
      String part,
      SharedStrings strings,
      List<CellFormat> formats,
      Limits limits) {
    this.archive = archive;
    this.strings = strings;
    this.formats = formats;
    this.limits = limits;
    try {
      bytes = archive.open(part);
      xml = archive.parse(bytes);
    } catch (IOException | XMLStreamException e) {
      throw archive.failure(e);
    }
  }

  /** The index of the row at whose start tag a parser stands. */
  static int index(XMLStreamReader xml, int previous) {
    String number = Archive.attribute(xml, "r");
    return number.isEmpty() ? previous + 1 : Integer.parseInt(number) - 1;
  }

  @Override
  public @Nullable Row next() {
    try {
      while (!ended) {
        int event = xml.next();
        if (event == XMLStreamReader.START_ELEMENT && xml.getLocalName().equals("row")) {
          return readRow();
        }
        ended =
            event == XMLStreamReader.END_DOCUMENT
                || (event == XMLStreamReader.END_ELEMENT && xml.getLocalName().equals("sheetData"));
      }
      return null;
    } catch (XMLStreamException | NumberFormatException e) {
      throw archive.failure(e, place());
    }
  }

  @Override
  public void close() {
    try {
      bytes.close();
    } catch (IOException _) {
      // It was only read.
    }
  }

  private Row readRow() throws XMLStreamException {
    int previous = row;
    row = index(xml, previous);
    if (row <= previous || row >= Range.ROWS) {
      throw Book.damaged(
          archive.file(), "its rows are out of order, or past the limit of 1,048,576");
    }
    column = -1;
    var cells = new ArrayList<Cell>(lastWidth);
    long size = 0;
    while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
      Cell cell = xml.getLocalName().equals("c") ? readCell() : skip();
      if (cell != null) {
        cells.add(cell);
        size += cell.text().length();
      }
      if (size > limits.recordBytes() || cells.size() > Range.COLUMNS) {
        throw tooLong();
      }
    }
    lastWidth = cells.size();
    return new Row(row, cells);
  }

  private @Nullable Cell readCell() throws XMLStreamException {
    String type = "n";
    int style = 0;
    column++;
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      switch (xml.getAttributeLocalName(i)) {
        case "r" -> column = Range.columnOf(xml.getAttributeValue(i));
        case "t" -> type = xml.getAttributeValue(i);
        case "s" -> style = Integer.parseUnsignedInt(xml.getAttributeValue(i));
        default -> {}
      }
    }
    if (!Range.SHEET.hasColumn(column)) {
      throw Book.damaged(
          archive.file(), "row " + (row + 1) + " has a cell outside the columns A to XFD");
    }
    return readContent(
        type, style >= 0 && style < formats.size() ? formats.get(style) : CellFormat.GENERAL);
  }

  private @Nullable Cell readContent(String type, CellFormat format) throws XMLStreamException {
    String value = null;
    String inline = null;
    boolean formula = false;
    while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
      switch (xml.getLocalName()) {
        case "v" -> value = xml.getElementText();
        case "is" -> inline = CellText.read(xml, limits.recordBytes(), tooLong);
        default -> {
          formula |= xml.getLocalName().equals("f");
          skip();
        }
      }
    }
    if (inline != null) {
      return Cell.of(column, Content.TEXT, inline);
    }
    if (value == null || (value.isBlank() && !type.equals("str"))) {
      return formula ? Cell.of(column, Content.NO_RESULT, "") : null;
    }
    return cell(type, value, format);
  }

  private Cell cell(String type, String value, CellFormat format) {
    return switch (type) {
      case "n" -> new Cell(column, Content.NUMBER, value.strip(), format);
      case "s" -> Cell.of(column, Content.TEXT, shared(Integer.parseInt(value.strip())));
      case "b" ->
          Cell.of(column, Content.BOOLEAN, Boolean.toString(value.strip().matches("(?i)1|true")));
      case "d" -> new Cell(column, Content.MOMENT, value.strip(), format);
      case "e" -> Cell.of(column, Content.ERROR, value);
      default -> Cell.of(column, Content.TEXT, CellText.unescape(value));
    };
  }

  private String shared(int index) {
    String text = strings.get(index);
    if (text == null) {
      throw Book.damaged(
          archive.file(), "the text of cell " + Range.letters(column) + (row + 1) + " is missing");
    }
    return text;
  }

  private @Nullable Cell skip() throws XMLStreamException {
    ((XMLStreamReader2) xml).skipElement();
    return null;
  }

  private JobFailure tooLong() {
    return limits.tooLong(place(), "");
  }

  private String place() {
    return archive.file() + ":" + Math.max(1, row + 1);
  }
}

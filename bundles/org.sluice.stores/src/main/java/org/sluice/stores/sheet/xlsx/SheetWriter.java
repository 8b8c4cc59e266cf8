package org.sluice.stores.sheet.xlsx;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ctc.wstx.stax.WstxOutputFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.SortedMap;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.XMLStreamWriter2;
import org.sluice.stores.sheet.grid.Range;

/** Writes the parts of sheets. */
final class SheetWriter {
  /** Capitals and bold headings are wider than the digits in which widths are given. */
  private static final double WIDTH_PER_CHARACTER = 1.15;

  private static final int MARGIN = 2;

  private final StyleTable styles;
  private final String namespace;

  SheetWriter(StyleTable styles, String namespace) {
    this.styles = styles;
    this.namespace = namespace;
  }

  /** A new sheet, whose header is frozen and whose columns fit their values. */
  void create(SheetDraft draft, OutputStream out) throws IOException {
    SortedMap<Integer, Integer> widths = draft.widths();
    var head = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
    head.append("<worksheet xmlns=\"").append(namespace).append("\">");
    if (!widths.isEmpty()) {
      head.append(
          String.format(
              Locale.ROOT,
              "<dimension ref=\"%s%d:%s%d\"/>",
              Range.letters(widths.firstKey()),
              draft.firstRow() + 1,
              Range.letters(widths.lastKey()),
              draft.lastRow() + 1));
    }
    if (draft.hasHeader()) {
      head.append(
          String.format(
              Locale.ROOT,
              "<sheetViews><sheetView workbookViewId=\"0\"><pane ySplit=\"%d\" topLeftCell=\"A%d\" activePane=\"bottomLeft\" state=\"frozen\"/></sheetView></sheetViews>",
              draft.firstRow() + 1,
              draft.firstRow() + 2));
    }
    if (!widths.isEmpty()) {
      head.append("<cols>");
      widths.forEach(
          (column, width) ->
              head.append(
                  String.format(
                      Locale.ROOT,
                      "<col min=\"%1$d\" max=\"%1$d\" width=\"%2$d\" customWidth=\"1\"/>",
                      column + 1,
                      Math.round(width * WIDTH_PER_CHARACTER) + MARGIN)));
      head.append("</cols>");
    }
    out.write(head.append("<sheetData>").toString().getBytes(UTF_8));
    new RowMarkup(styles, "", out).write(draft);
    out.write("</sheetData></worksheet>".getBytes(UTF_8));
  }

  /** An earlier sheet, with the draft's rows in place of the empty ones after its last. */
  void extend(Archive archive, String part, SheetDraft draft, OutputStream out) throws IOException {
    try (InputStream bytes = archive.open(part)) {
      var xml = (XMLStreamReader2) archive.parse(bytes);
      var copy = (XMLStreamWriter2) new WstxOutputFactory().createXMLStreamWriter(out, "UTF-8");
      copy.writeStartDocument("1.0", "UTF-8", true);
      int row = -1;
      while (xml.next() != XMLStreamReader2.END_DOCUMENT) {
        boolean startsRow = xml.isStartElement() && isNamed(xml, "row");
        row = startsRow ? XlsxRows.index(xml, row) : row;
        if ((startsRow && row > draft.lastKeptRow())
            || (xml.isStartElement() && isNamed(xml, "dimension"))) {
          xml.skipElement();
          continue;
        }
        if (xml.isEndElement() && isNamed(xml, "sheetData")) {
          // This ends a start tag that is still open.
          copy.writeRaw("");
          copy.flush();
          new RowMarkup(styles, xml.getPrefix().isEmpty() ? "" : namespace, out).write(draft);
        }
        copy.copyEventFromReader(xml, false);
      }
      copy.flush();
    } catch (XMLStreamException e) {
      throw archive.failure(e);
    }
  }

  private boolean isNamed(XMLStreamReader2 xml, String name) {
    return xml.getLocalName().equals(name) && namespace.equals(xml.getNamespaceURI());
  }
}

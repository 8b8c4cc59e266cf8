package org.sluice.jobs.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Books from another writer than ours, and from markup. */
public final class SampleBooks {
  private static final String RELATION =
      "<Relationship Id='%1$s' Type='x/%1$s' Target='/%1$s.xml'/>";

  private SampleBooks() {}

  static void write(Path file, Consumer<Workbook> content) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        var book = new Workbook(out, "tests", "1.0")) {
      content.accept(book);
    }
  }

  /** Fills a sheet from rows such as {@code a|1.5|}, in which digits make a number. */
  static Worksheet fill(Worksheet sheet, String... rows) {
    for (int row = 0; row < rows.length; row++) {
      String[] cells = rows[row].split("\\|", -1);
      for (int column = 0; column < cells.length; column++) {
        if (cells[column].matches("[\\d.]+")) {
          sheet.value(row, column, new BigDecimal(cells[column]));
        } else if (!cells[column].isEmpty()) {
          sheet.value(row, column, cells[column]);
        }
      }
    }
    return sheet;
  }

  /** A book whose sheet is named S, and whose style 1 has a number format. */
  public static void ofMarkup(Path file, String settings, String format, String rows)
      throws IOException {
    Map<String, String> parts =
        Map.of(
            "_rels/.rels",
                "<Relationships>" + RELATION.formatted("officeDocument") + "</Relationships>",
            "_rels/officeDocument.xml.rels",
                "<Relationships>"
                    + RELATION.formatted("worksheet")
                    + RELATION.formatted("styles")
                    + "</Relationships>",
            "officeDocument.xml",
                "<workbook>"
                    + settings
                    + "<sheets><sheet name='S' id='worksheet'/></sheets></workbook>",
            "styles.xml",
                "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='"
                    + format.replace("<", "&lt;")
                    + "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs></styleSheet>",
            "worksheet.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (var part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
  }
}

package org.sluice.bench;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Iterator;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;

/** The least code that takes payments between a book and tab-separated text with fastexcel. */
final class BookLoops {
  private static final int ROWS_PER_FLUSH = 1000;

  private BookLoops() {}

  /** From a book to text. */
  static final class Read {
    private Read() {}

    static void main(String[] files) throws IOException {
      read(Path.of(files[0]), Path.of(files[1]));
    }
  }

  /** From text to a book. Like Sluice, it keeps no table of texts. */
  static final class Write {
    private Write() {}

    static void main(String[] files) throws IOException {
      write(Path.of(files[0]), Path.of(files[1]), false);
    }
  }

  static void read(Path file, Path text) throws IOException {
    try (var book = new ReadableWorkbook(file.toFile());
        Stream<Row> rows = book.getFirstSheet().openStream();
        var out = Files.newBufferedWriter(text)) {
      Iterator<Row> each = rows.iterator();
      each.next();
      while (each.hasNext()) {
        Row row = each.next();
        for (int column = 0; column < 4; column++) {
          out.write(row.getCellText(column));
          out.write('\t');
        }
        out.write(row.getCell(4).asDate().toLocalDate().toString());
        out.write('\n');
      }
    }
  }

  static void write(Path text, Path file, boolean sharesTexts) throws IOException {
    try (var in = Files.newBufferedReader(text);
        var out = new BufferedOutputStream(Files.newOutputStream(file), 1 << 16);
        var book = new Workbook(out, "bench", "1.0")) {
      Worksheet sheet = book.newWorksheet("Sheet1");
      for (int column = 0; column < SheetRaces.FIELDS.size(); column++) {
        sheet.value(0, column, SheetRaces.FIELDS.get(column));
      }
      int row = 1;
      for (String line = in.readLine(); line != null; line = in.readLine(), row++) {
        putRow(sheet, row, line.split("\t", -1), sharesTexts);
        if (row % ROWS_PER_FLUSH == 0) {
          sheet.flush();
        }
      }
    }
  }

  private static void putRow(Worksheet sheet, int row, String[] values, boolean sharesTexts) {
    sheet.value(row, 0, Integer.valueOf(values[0]));
    for (int column = 1; column <= 2; column++) {
      if (sharesTexts) {
        sheet.value(row, column, values[column]);
      } else {
        sheet.inlineString(row, column, values[column]);
      }
    }
    sheet.value(row, 3, new BigDecimal(values[3]));
    sheet.style(row, 3).format("0.00").set();
    sheet.value(row, 4, LocalDate.parse(values[4]));
    sheet.style(row, 4).format("yyyy-mm-dd").set();
  }
}

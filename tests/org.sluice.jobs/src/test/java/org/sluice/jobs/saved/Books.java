package org.sluice.jobs.saved;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Books of one sheet, in which a plainly spelt number is a number and all else is text. */
final class Books {
  private static final String NUMBER = "-?\\d+(\\.\\d+)?";

  private static final int START = 0x809;
  private static final int END = 0x00A;
  private static final int SHEET_NAME = 0x085;
  private static final int NUMBER_CELL = 0x203;
  private static final int TEXT_CELL = 0x204;

  private Books() {}

  static byte[] xlsx(List<List<String>> rows) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var book = new Workbook(bytes, "tests", "1.0")) {
      Worksheet sheet = book.newWorksheet("S");
      forEachCell(
          rows,
          (row, column, text) -> {
            if (text.matches(NUMBER)) {
              sheet.value(row, column, new BigDecimal(text));
            } else {
              sheet.value(row, column, text);
            }
          });
    }
    return bytes.toByteArray();
  }

  /** The fewest records of BIFF8 that make a book. */
  static byte[] xls(List<List<String>> rows) throws IOException {
    ByteBuffer out = ByteBuffer.allocate(1 << 14).order(ByteOrder.LITTLE_ENDIAN);
    start(out, 0x05);
    head(out, SHEET_NAME, 9)
        .putInt(out.position() + 13)
        .putShort((short) 0)
        .put(new byte[] {1, 0, 'S'});
    head(out, END, 0);
    start(out, 0x10);
    forEachCell(
        rows,
        (row, column, text) -> {
          boolean number = text.matches(NUMBER);
          head(out, number ? NUMBER_CELL : TEXT_CELL, number ? 14 : 9 + 2 * text.length());
          out.putShort((short) row).putShort((short) column).putShort((short) 0);
          if (number) {
            out.putDouble(Double.parseDouble(text));
          } else {
            out.putShort((short) text.length()).put((byte) 1).put(text.getBytes(UTF_16LE));
          }
        });
    head(out, END, 0);
    var bytes = new ByteArrayOutputStream();
    try (var container = new POIFSFileSystem()) {
      container.createDocument(
          new ByteArrayInputStream(out.array(), 0, out.position()), "Workbook");
      container.writeFilesystem(bytes);
    }
    return bytes.toByteArray();
  }

  private static void start(ByteBuffer out, int kind) {
    head(out, START, 16).putShort((short) 0x600).putShort((short) kind).put(new byte[12]);
  }

  private static ByteBuffer head(ByteBuffer out, int type, int size) {
    return out.putShort((short) type).putShort((short) size);
  }

  private static void forEachCell(List<List<String>> rows, CellWriter writer) {
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).size(); column++) {
        if (!rows.get(row).get(column).isEmpty()) {
          writer.write(row, column, rows.get(row).get(column));
        }
      }
    }
  }

  @FunctionalInterface
  private interface CellWriter {
    void write(int row, int column, String text);
  }
}

package org.sluice.stores.sheet.xlsx;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sluice.engine.batch.BadValue;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.ScratchFile;
import org.sluice.stores.sheet.grid.Range;

/** The rows that a run gives to one sheet, in a private file until its book is written. */
public final class SheetDraft implements AutoCloseable {
  private static final int BUFFER = 1 << 16;

  private final String file;
  private final String name;
  private final Range range;
  private final int lastKeptRow;
  private final Path temp;
  private final FileChannel channel;
  private final DataOutputStream rows;
  private final byte[] widths = new byte[Range.COLUMNS];
  private int count;
  private boolean hasHeader;

  /** Takes an encoded row from the start of a buffer with slack. */
  @FunctionalInterface
  interface Visitor {
    void visit(int index, byte[] row, int end) throws IOException;
  }

  /**
   * Starts a sheet's rows.
   *
   * @param lastKeptRow the last that holds something in a sheet that is added to; else -1
   */
  public SheetDraft(String file, String name, Range range, int lastKeptRow, Path temp) {
    this.file = file;
    this.name = name;
    this.range = range;
    this.lastKeptRow = lastKeptRow;
    this.temp = temp;
    try {
      channel = ScratchFile.open(temp);
    } catch (IOException e) {
      throw ScratchFile.failure(temp, e);
    }
    rows =
        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER));
  }

  public Range range() {
    return range;
  }

  public boolean isEmpty() {
    return count == 0;
  }

  public void addHeader(byte[] row) {
    hasHeader = true;
    add(row, 0, row.length);
  }

  /** Takes a row from a {@link RowEncoder}. */
  public void add(byte[] data, int start, int end) {
    if (firstRow() + count > range.lastRow()) {
      String limit =
          range.lastRow() == Range.ROWS - 1
              ? "a sheet's limit of 1,048,576 rows; write CSV, or split them among sheets"
              : "row " + (range.lastRow() + 1) + ", where the range ends";
      throw new JobFailure(
          file + ": the records of sheet " + BadValue.quote(name) + " go past " + limit);
    }
    count++;
    for (int at = start; at < end; at = RowEncoder.end(data, at)) {
      int column = RowEncoder.column(data, at);
      widths[column] =
          (byte) Math.max(widths[column], data[at + Long.BYTES + CellEncoder.HEAD - 1]);
    }
    try {
      rows.writeInt(end - start);
      rows.write(data, start, end - start);
    } catch (IOException e) {
      throw ScratchFile.failure(temp, e);
    }
  }

  @Override
  public void close() {
    ScratchFile.discard(channel);
  }

  String name() {
    return name;
  }

  int lastKeptRow() {
    return lastKeptRow;
  }

  int firstRow() {
    return Math.max(range.firstRow(), lastKeptRow + 1);
  }

  int lastRow() {
    return firstRow() + count - 1;
  }

  boolean hasHeader() {
    return hasHeader;
  }

  /** For each column that has cells, the characters that its widest shows. */
  SortedMap<Integer, Integer> widths() {
    var used = new TreeMap<Integer, Integer>();
    IntStream.range(0, widths.length)
        .filter(column -> widths[column] > 0)
        .forEach(column -> used.put(column, (int) widths[column]));
    return used;
  }

  void replay(Visitor visitor) throws IOException {
    rows.flush();
    var stored =
        new DataInputStream(
            new BufferedInputStream(Channels.newInputStream(channel.position(0)), BUFFER));
    byte[] row = Bytes.allocate(0);
    for (int index = firstRow(); index <= lastRow(); index++) {
      int length = stored.readInt();
      row = Bytes.grow(row, length);
      stored.readFully(row, 0, length);
      visitor.visit(index, row, length);
    }
  }
}

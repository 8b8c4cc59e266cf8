package org.sluice.engine.read;

import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Bytes;

/** Splits text into lines, where no delimited field has a say in where a record ends. */
final class LineSplitter implements Splitter {
  private final InputFile file;

  private final Records records;
  private final boolean skipsEmptyLines;

  LineSplitter(InputFile file, StoredFields fields, Records records) {
    this.file = file;
    this.records = records;
    this.skipsEmptyLines = fields.count() > 1;
  }

  @Override
  public void split(Chunk chunk) {
    records.reset(chunk.lines);
    byte[] data = chunk.data;
    long line = chunk.firstLine;
    for (int start = chunk.start; start < chunk.end; line++) {
      int next = Bytes.find(data, start, chunk.end, file.lineEnd()) + 1;
      int end = next - start > 1 && data[next - 2] == '\r' ? next - 2 : next - 1;
      if (end > start || !skipsEmptyLines) {
        records.add(Batch.origin(file.index(), line), start, end, next);
        if (skipsEmptyLines && data[start] == ' ' && Bytes.skipBlanks(data, start, end) == end) {
          records.oddities.add(Oddity.BLANK_LINES);
        }
      } else {
        records.oddities.add(Oddity.EMPTY_ROWS);
      }
      start = next;
    }
    records.finish(chunk, chunk.end, line);
  }
}

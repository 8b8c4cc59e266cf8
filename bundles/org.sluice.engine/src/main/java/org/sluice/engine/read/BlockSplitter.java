package org.sluice.engine.read;

import org.sluice.engine.batch.Batch;

/** Splits bytes into records of a fixed length. */
final class BlockSplitter implements Splitter {
  private final InputFile file;
  private final Records records;
  private final int length;

  BlockSplitter(InputFile file, int length, Records records) {
    this.file = file;
    this.length = length;
    this.records = records;
  }

  @Override
  public void split(Chunk chunk) {
    records.reset(chunk.lines);
    for (int row = 0; row < chunk.lines; row++) {
      int start = row * length;
      int end = Math.min(start + length, chunk.end);
      records.add(Batch.origin(file.index(), chunk.firstLine + row), start, end, end);
      if (end - start < length) {
        String advice =
            chunk.data[end - 1] == '\n' ? "; it ends with a line end, so /LENGTH may be wrong" : "";
        records.fault(
            row,
            "the last record has only "
                + (end - start)
                + " of the "
                + length
                + " bytes of /LENGTH"
                + advice);
      }
    }
    records.finish(chunk, chunk.end, chunk.firstLine + chunk.lines);
  }
}

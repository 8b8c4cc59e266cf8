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
        records.fault(
            row,
            "the last record has " + (end - start) + " bytes, not the " + length + " of /LENGTH");
      }
    }
    records.finish(chunk, chunk.end, chunk.firstLine + chunk.lines);
  }
}

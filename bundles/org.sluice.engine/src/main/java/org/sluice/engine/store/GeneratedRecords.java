package org.sluice.engine.store;

/** The records of {@code /PROCESS=RANDOM}, which hold nothing but their numbers. */
public final class GeneratedRecords implements RecordSource {
  private final int batchRows;
  private long taken;
  private long left;

  /** Makes so many records, after so many others. */
  public GeneratedRecords(int batchRows, long before, long records) {
    this.batchRows = batchRows;
    this.taken = before;
    this.left = records;
  }

  @Override
  public Reader reader(RecordBatch batch) {
    return () -> {
      int rows = (int) Math.min(batchRows, left);
      left -= rows;
      batch.begin(rows);
      for (int row = 0; row < rows; row++) {
        batch.add(++taken);
      }
      return rows > 0;
    };
  }

  @Override
  public void close() {}
}

package org.sluice.engine.store;

/** The endless records of {@code /PROCESS=RANDOM}, which hold nothing but their numbers. */
public final class GeneratedRecords implements RecordSource {
  private final int batchRows;
  private long taken;

  public GeneratedRecords(int batchRows) {
    this.batchRows = batchRows;
  }

  @Override
  public Reader reader(RecordBatch batch) {
    return () -> {
      batch.begin(batchRows);
      for (int row = 0; row < batchRows; row++) {
        batch.add(++taken);
      }
      return true;
    };
  }

  @Override
  public void close() {}
}

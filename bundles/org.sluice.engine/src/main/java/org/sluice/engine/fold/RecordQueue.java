package org.sluice.engine.fold;

import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;

/**
 * One thread's records that wait for one table. Each is its rank, its hash and the length of its
 * identity, the code of its share in each aggregate, and then that identity as a {@link Payload}.
 */
final class RecordQueue {
  private static final int HASH_AT = Long.BYTES;
  private static final int CODES_AT = 2 * Long.BYTES;

  private final int identityAt;
  private byte[] data = Bytes.allocate(0);
  private int end;

  RecordQueue(int aggregates) {
    identityAt = CODES_AT + aggregates * Long.BYTES;
  }

  byte[] data() {
    return data;
  }

  int end() {
    return end;
  }

  void clear() {
    end = 0;
  }

  /**
   * Adds a row.
   *
   * @param room no less than its identity takes
   * @param codes for each aggregate, those of all the rows
   */
  void add(long rank, int hash, long[][] codes, Texts[] identifying, int row, int room) {
    int at = end;
    if (at + identityAt + room + Bytes.SLACK > data.length) {
      data = Bytes.grow(data, 2L * at + identityAt + room);
    }
    Bytes.putWord(data, at, rank);
    for (int i = 0; i < codes.length; i++) {
      Bytes.putWord(data, at + CODES_AT + i * Long.BYTES, codes[i][row]);
    }
    end = Payload.put(identifying, row, data, at + identityAt);
    Bytes.putWord(data, at + HASH_AT, ((long) hash << Integer.SIZE) | (end - at - identityAt));
  }

  long rank(int record) {
    return Bytes.word(data, record);
  }

  int hash(int record) {
    return (int) (Bytes.word(data, record + HASH_AT) >>> Integer.SIZE);
  }

  long code(int record, int aggregate) {
    return Bytes.word(data, record + CODES_AT + aggregate * Long.BYTES);
  }

  int identityStart(int record) {
    return record + identityAt;
  }

  int identityLength(int record) {
    return (int) Bytes.word(data, record + HASH_AT);
  }

  int next(int record) {
    return identityStart(record) + identityLength(record);
  }
}

package org.sluice.engine.lookup;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.sort.Payload;
import org.sluice.engine.sort.TempFile;

/**
 * Entries in a temporary file, with the start of each block of them in memory. When those starts
 * outgrow their share of memory, blocks are joined in pairs.
 */
final class Blocks implements AutoCloseable {
  private static final int SMALLEST_BLOCK = 1 << 10;
  private static final int BYTES_PER_START = 64;

  private final TempFile file;
  private final long memory;
  private List<Start> starts = new ArrayList<>();
  private long startBytes;
  private long blockBytes = SMALLEST_BLOCK;
  private long count;
  private byte[] buffer = Bytes.allocate(0);

  /** A block's first entry: its key, its index, and its place in the file. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares two for equality.
  record Start(byte[] key, long index, long position) {}

  Blocks(Path temp, long memory) {
    this.file = new TempFile(temp);
    this.memory = memory;
  }

  long count() {
    return count;
  }

  List<Start> starts() {
    return starts;
  }

  void add(Rows rows, Texts[] cells) {
    long size = file.size();
    int end = 0;
    for (int i = 0; i < rows.count(); i++) {
      int row = rows.get(i);
      if (starts.isEmpty() || size + end - starts.getLast().position() >= blockBytes) {
        addStart(new Start(cells[EntryLayout.KEY].bytes(row), count + i, size + end));
      }
      int length = Payload.size(cells, row);
      buffer = Bytes.grow(buffer, (long) end + length);
      Payload.put(cells, row, buffer, end);
      end += length;
    }
    file.append(buffer, end);
    count += rows.count();
  }

  /** The index of the entry after a block's last. */
  long end(int block) {
    return block + 1 < starts.size() ? starts.get(block + 1).index() : count;
  }

  /** Reads a block into a buffer, or into a larger one, and returns that. */
  byte[] read(int block, byte[] into) {
    long from = starts.get(block).position();
    long to = block + 1 < starts.size() ? starts.get(block + 1).position() : file.size();
    byte[] data = Bytes.grow(into, to - from);
    file.read(from, data, 0, (int) (to - from));
    return data;
  }

  @Override
  public void close() {
    file.close();
  }

  private void addStart(Start start) {
    if (startBytes > memory) {
      List<Start> all = starts;
      starts = new ArrayList<>();
      startBytes = 0;
      blockBytes *= 2;
      for (int i = 0; i < all.size(); i += 2) {
        keep(all.get(i));
      }
    }
    keep(start);
  }

  private void keep(Start start) {
    starts.add(start);
    startBytes += BYTES_PER_START + start.key().length;
  }
}

package org.sluice.engine.sink;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.sluice.engine.batch.Bytes;

/**
 * One gzip member (RFC 1952) whose blocks are compressed by many threads. Each block ends on a byte
 * and refers to no earlier one, so they can be put end to end.
 */
final class GzipMember {
  /** Deflate, with no name, time or system. */
  private static final byte[] HEADER = {0x1F, (byte) 0x8B, 8, 0, 0, 0, 0, 0, 0, (byte) 0xFF};

  private static final short EMPTY_LAST_BLOCK = 3;

  /** The best of zlib's fast levels. The usual 6 takes twice as long, to save a twentieth. */
  private static final int LEVEL = 3;

  private final OutputStream out;
  private final CRC32 checksum = new CRC32();
  private long size;
  private boolean followed;

  /** One thread's compressed bytes. */
  static final class Block {
    private byte[] data = {};
    private int length;

    void compress(byte[] plain, int plainLength) {
      try (var deflater = new Deflater(LEVEL, true)) {
        deflater.setInput(plain, 0, plainLength);
        length = 0;
        do {
          data = Bytes.grow(data, length + plainLength / 2L);
          length += deflater.deflate(data, length, data.length - length, Deflater.SYNC_FLUSH);
        } while (length == data.length);
      }
    }
  }

  GzipMember(OutputStream out) {
    this.out = out;
  }

  /** Writes the block of some bytes, which are not none. */
  void add(Block block, byte[] plain, int plainLength) throws IOException {
    start();
    Bytes.write(out, block.data, 0, block.length);
    checksum.update(plain, 0, plainLength);
    size += plainLength;
  }

  /** Ends the member if it has bytes, as a whole one follows. Later blocks start another. */
  void interrupt() throws IOException {
    followed = true;
    finish();
    size = 0;
    checksum.reset();
  }

  void finish() throws IOException {
    if (followed && size == 0) {
      return;
    }
    start();
    var end = ByteBuffer.allocate(Short.BYTES + 2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.write(
        end.putShort(EMPTY_LAST_BLOCK)
            .putInt((int) checksum.getValue())
            .putInt((int) size)
            .array());
  }

  private void start() throws IOException {
    if (size == 0) {
      out.write(HEADER);
    }
  }
}

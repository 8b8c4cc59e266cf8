package org.sluice.engine.sink;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

  /** A fragment is bare blocks, then the checksum and the length of their plain bytes. */
  private static final int FRAGMENT_END = Integer.BYTES + Long.BYTES;

  private final OutputStream out;
  private final boolean fragment;
  private JoinedChecksum checksum = new JoinedChecksum();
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

  /**
   * @param fragment whether it is only to be {@linkplain #append appended} to another
   */
  GzipMember(OutputStream out, boolean fragment) {
    this.fragment = fragment;
    this.out = out;
  }

  /** Writes the block of some bytes, which are not none. */
  void add(Block block, byte[] plain, int plainLength) throws IOException {
    start();
    Bytes.write(out, block.data, 0, block.length);
    checksum.update(plain, plainLength);
    size += plainLength;
  }

  /** Adds the blocks of a fragment, which is so many bytes long. */
  void append(InputStream bytes, long length) throws IOException {
    start();
    var in = new DataInputStream(bytes);
    var buffer = new byte[1 << 16];
    for (long left = length - FRAGMENT_END; left > 0; left -= buffer.length) {
      int some = (int) Math.min(left, buffer.length);
      in.readFully(buffer, 0, some);
      out.write(buffer, 0, some);
    }
    int own = in.readInt();
    long plainLength = in.readLong();
    checksum.append(own, plainLength);
    size += plainLength;
  }

  /** Ends the member if it has bytes, as a whole one follows. Later blocks start another. */
  void interrupt() throws IOException {
    followed = true;
    finish();
    size = 0;
    checksum = new JoinedChecksum();
  }

  void finish() throws IOException {
    if (fragment) {
      out.write(ByteBuffer.allocate(FRAGMENT_END).putInt(checksum.value()).putLong(size).array());
      return;
    }
    if (followed && size == 0) {
      return;
    }
    start();
    var end = ByteBuffer.allocate(Short.BYTES + 2 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.write(end.putShort(EMPTY_LAST_BLOCK).putInt(checksum.value()).putInt((int) size).array());
  }

  private void start() throws IOException {
    if (size == 0 && !fragment) {
      out.write(HEADER);
    }
  }
}

package org.sluice.engine.sort;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import org.sluice.engine.batch.Bytes;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.resource.ScratchFile;

/** Bytes that do not fit in memory, in a {@link ScratchFile}. */
public final class TempFile implements AutoCloseable {
  private final Path folder;
  private final FileChannel channel;
  private long size;

  private interface Transfer {
    int move(ByteBuffer bytes, long position) throws IOException;
  }

  public TempFile(Path folder) {
    this.folder = folder;
    try {
      channel = ScratchFile.open(folder);

    } catch (IOException e) {
      throw failure(e);
    }
  }

  public long size() {
    return size;
  }

  /** Adds a buffer's first bytes. One thread at a time calls this, while any may read. */
  public void append(byte[] buffer, int length) {
    write(size, buffer, 0, length);
    size += length;
  }

  /** Any thread may write a stretch of its own. */
  void write(long position, byte[] buffer, int at, int length) {
    transfer(channel::write, position, buffer, at, length);
  }

  public void read(long position, byte[] buffer, int at, int length) {
    transfer(channel::read, position, buffer, at, length);
  }

  @Override
  public void close() {
    ScratchFile.discard(channel);
  }

  private void transfer(Transfer call, long position, byte[] buffer, int at, int length) {
    try {
      for (int done = 0; done < length; ) {
        int most = Math.min(length - done, Bytes.MOST_PER_CALL);
        int moved = call.move(ByteBuffer.wrap(buffer, at + done, most), position + done);
        if (moved < 0) {
          throw new EOFException();
        }
        done += moved;
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private JobFailure failure(IOException cause) {
    return ScratchFile.failure(folder, cause);
  }
}

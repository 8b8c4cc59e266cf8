package org.sluice.engine.sort;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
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
    try {
      Bytes.write(Channels.newOutputStream(channel), buffer, 0, length);
    } catch (IOException e) {
      throw failure(e);
    }
    size += length;
  }

  public void read(long position, byte[] buffer, int at, int length) {
    try {
      for (int done = 0; done < length; ) {
        int read =
            channel.read(
                ByteBuffer.wrap(buffer, at + done, Math.min(length - done, Bytes.MOST_PER_CALL)),
                position + done);
        if (read < 0) {
          throw new EOFException();
        }
        done += read;
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    ScratchFile.discard(channel);
  }

  private JobFailure failure(IOException cause) {
    return ScratchFile.failure(folder, cause);
  }
}

package org.sluice.stores.sheet.xlsx;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.resource.ScratchFile;

/**
 * Bytes that are appended and then read at random. The first stay in memory, and the rest go to
 * disk.
 */
final class PagedBytes implements AutoCloseable {
  private static final int PAGE = 1 << 12;
  private static final int CACHED_PAGES = 1 << 10;

  private final Path temp;
  private final int residentPages;
  private final List<byte[]> resident = new ArrayList<>();
  private final byte[][] cache = new byte[CACHED_PAGES][];
  private final long[] cached = new long[CACHED_PAGES];
  private final byte[] last = new byte[PAGE];
  private long size;
  private @Nullable FileChannel file;

  PagedBytes(Path temp, int residentBytes) {
    this.temp = temp;
    this.residentPages = residentBytes / PAGE;
    Arrays.fill(cached, -1);
  }

  long size() {
    return size;
  }

  void append(byte[] bytes) {
    for (int done = 0; done < bytes.length; ) {
      int at = (int) (size % PAGE);
      int length = Math.min(bytes.length - done, PAGE - at);
      System.arraycopy(bytes, done, last, at, length);
      done += length;
      size += length;
      if (size % PAGE == 0) {
        storeLast();
      }
    }
  }

  /** Fills an array with the bytes from a position on. */
  void read(long position, byte[] bytes) {
    for (int done = 0; done < bytes.length; ) {
      int at = (int) ((position + done) % PAGE);
      int length = Math.min(bytes.length - done, PAGE - at);
      System.arraycopy(page((position + done) / PAGE), at, bytes, done, length);
      done += length;
    }
  }

  @Override
  public void close() {
    ScratchFile.discard(file);
  }

  private void storeLast() {
    if (resident.size() < residentPages) {
      resident.add(last.clone());
      return;
    }
    try {
      if (file == null) {
        file = ScratchFile.open(temp);
      }
      for (var page = ByteBuffer.wrap(last); page.hasRemaining(); ) {
        file.write(page);
      }
    } catch (IOException e) {
      throw ScratchFile.failure(temp, e);
    }
  }

  private byte[] page(long number) {
    if (number < resident.size()) {
      return resident.get((int) number);
    }
    if (number == size / PAGE) {
      return last;
    }
    int slot = (int) (number % CACHED_PAGES);
    if (cached[slot] != number) {
      cache[slot] = cached[slot] < 0 ? new byte[PAGE] : cache[slot];
      load(number, ByteBuffer.wrap(cache[slot]));
      cached[slot] = number;
    }
    return cache[slot];
  }

  private void load(long number, ByteBuffer page) {
    try {
      while (page.hasRemaining()) {
        if (requireNonNull(file).read(page, (number - residentPages) * PAGE + page.position())
            < 0) {
          throw new EOFException();
        }
      }
    } catch (IOException e) {
      throw ScratchFile.failure(temp, e);
    }
  }
}

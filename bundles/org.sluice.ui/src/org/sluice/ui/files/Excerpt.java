package org.sluice.ui.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Some consecutive lines of a file of any size. Lines count from 1. */
record Excerpt(long firstLine, List<String> lines) {
  private static final int MAX_LINES = 1000;
  private static final int MAX_LINE_LENGTH = 2000;
  private static final int BUFFER_SIZE = 1 << 20;

  static Excerpt read(Path file, long firstLine, IProgressMonitor monitor) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      skipLines(channel, firstLine - 1, monitor);
      InputStream rest = Channels.newInputStream(channel);
      String text = new String(rest.readNBytes(BUFFER_SIZE), UTF_8);
      return new Excerpt(firstLine, text.lines().limit(MAX_LINES).map(Excerpt::shorten).toList());
    }
  }

  private static void skipLines(FileChannel channel, long count, IProgressMonitor monitor)
      throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(BUFFER_SIZE);
    long left = count;
    while (left > 0 && channel.read(buffer.clear()) > 0) {
      if (monitor.isCanceled()) {
        throw new OperationCanceledException();
      }
      buffer.flip();
      while (left > 0 && buffer.hasRemaining()) {
        if (buffer.get() == '\n') {
          left--;
        }
      }
      channel.position(channel.position() - buffer.remaining());
    }
  }

  private static String shorten(String line) {
    return line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH) + "…" : line;
  }

  long lastLine() {
    return firstLine + lines.size() - 1;
  }
}

package org.sluice.ui.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A process whose progress and step lines go to a listener, and so stay out of the Console. */
final class ProgressFilter extends Process {
  private final Process process;
  private final InputStream messages;

  ProgressFilter(Process process, RunListener listener) {
    this.process = process;
    this.messages = new Messages(process.errorReader(UTF_8), listener);
  }

  @Override
  public InputStream getErrorStream() {
    return messages;
  }

  @Override
  public InputStream getInputStream() {
    return process.getInputStream();
  }

  @Override
  public OutputStream getOutputStream() {
    return process.getOutputStream();
  }

  @Override
  public int waitFor() throws InterruptedException {
    return process.waitFor();
  }

  @Override
  public int exitValue() {
    return process.exitValue();
  }

  @Override
  public ProcessHandle toHandle() {
    return process.toHandle();
  }

  @Override
  public void destroy() {
    process.destroy();
  }

  private static final class Messages extends InputStream {
    private final BufferedReader lines;
    private final RunListener listener;
    private InputStream message = nullInputStream();

    Messages(BufferedReader lines, RunListener listener) {
      this.lines = lines;
      this.listener = listener;
    }

    @Override
    public int read() throws IOException {
      return advance() ? message.read() : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      return advance() ? message.read(buffer, offset, length) : -1;
    }

    private boolean advance() throws IOException {
      while (message.available() == 0) {
        String line = lines.readLine();
        if (line == null) {
          listener.ended();
          return false;
        }
        if (!listener.takes(line)) {

          message = new ByteArrayInputStream((line + "\n").getBytes(UTF_8));
        }
      }
      return true;
    }

    @Override
    public void close() throws IOException {
      lines.close();
    }
  }
}

package org.sluice.cli.call;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;

/**
 * A command's standard streams.
 *
 * @param out takes data only; unbuffered, and its failures are not swallowed
 * @param err takes everything meant for the user
 * @param terminal whether {@code err} is a terminal
 */
public record Streams(InputStream in, OutputStream out, PrintWriter err, boolean terminal) {

  /** Java cannot tell whether standard error is a terminal, so the launcher says. */
  public static Streams ofProcess() {
    return new Streams(
        new FileInputStream(FileDescriptor.in),
        new FileOutputStream(FileDescriptor.out),
        new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        Boolean.getBoolean("sluice.terminal"));
  }

  /** Standard output, for text. Each {@code println} flushes. */
  public PrintWriter text() {
    return new PrintWriter(out, true, UTF_8);
  }
}

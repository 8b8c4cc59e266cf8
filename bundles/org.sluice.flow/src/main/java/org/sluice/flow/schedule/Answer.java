package org.sluice.flow.schedule;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.concurrent.CompletableFuture;
import org.sluice.engine.failure.JobFailure;

/** What a program has printed, and the status with which it ended. */
record Answer(int status, String output, String errors) {
  /** Runs a program to its end, with its input and output in a charset. An interrupt ends it. */
  static Answer of(ProcessBuilder builder, String input, Charset charset) {
    try {
      Process process = builder.start();
      try {
        var output =
            CompletableFuture.supplyAsync(
                () -> drain(process.getInputStream()), Thread::startVirtualThread);
        var errors =
            CompletableFuture.supplyAsync(
                () -> drain(process.getErrorStream()), Thread::startVirtualThread);
        feed(process, input.getBytes(charset));
        return new Answer(
            process.waitFor(),
            new String(output.join(), charset),
            new String(errors.join(), UTF_8).strip());
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw new JobFailure(
          "cannot start " + builder.command().getFirst() + "; is it installed? " + e.getMessage());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new JobFailure("cancelled");
    }
  }

  static Answer of(ProcessBuilder builder) {
    return of(builder, "", UTF_8);
  }

  /** Fails, in the program's own words, unless it has succeeded. */
  Answer orFail(String action) {
    if (status != 0) {
      throw new JobFailure(
          "cannot " + action + ": " + (errors.isEmpty() ? "status " + status : errors));
    }
    return this;
  }

  private static void feed(Process process, byte[] input) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input);
    } catch (IOException _) {
      // It has ended without reading, and its status says why.
    }
  }

  private static byte[] drain(InputStream stream) {
    try (stream) {
      return stream.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

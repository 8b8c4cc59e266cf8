package org.sluice.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.InputStream;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** What a finished process printed and returned. */
record Outcome(int status, String out, String err) {
  /** Only ends a hang: long enough for a first build on a busy machine. */
  private static final int PATIENCE_MINUTES = 10;

  /** Runs a process with nothing on its standard input. */
  static Outcome of(ProcessBuilder builder) throws Exception {
    return of(builder.start());
  }

  static Outcome of(Process process) throws Exception {
    process.getOutputStream().close();
    Future<String> out = drain(process.getInputStream());
    Future<String> err = drain(process.getErrorStream());
    if (!process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      fail("no answer in %d minutes", PATIENCE_MINUTES);
    }
    return new Outcome(process.exitValue(), out.get(), err.get());
  }

  private static Future<String> drain(InputStream stream) {
    var text = new FutureTask<>(() -> new String(stream.readAllBytes(), UTF_8));
    Thread.ofPlatform().daemon().start(text);
    return text;
  }

  Outcome assertStatus(int expected) {
    assertThat(status).as("exit status, after%n%s%s", out, err).isEqualTo(expected);
    return this;
  }
}

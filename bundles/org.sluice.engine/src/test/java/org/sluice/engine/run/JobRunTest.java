package org.sluice.engine.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sluice.engine.pipeline.Plans;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.store.Stores;
import org.sluice.engine.typing.Expressions;

/** What a caller of the engine can rely on beyond a job's output. */
class JobRunTest {
  @TempDir Path folder;

  @Test
  void aCancelDoesNotWaitForASilentPipe() throws Exception {
    Files.writeString(folder.resolve("out"), "old");
    var reading = new CountDownLatch(1);
    try (var writer = new PipedOutputStream();
        var silent =
            new PipedInputStream(writer) {
              @Override
              public synchronized int read() throws IOException {
                reading.countDown();
                return super.read();
              }
            }) {
      JobRun run = run(new Plans("stdin", TextFormat.LINES).output().job(), silent);
      CompletableFuture<Summary> result = CompletableFuture.supplyAsync(run::execute);
      reading.await();

      run.cancel();

      assertThat(folder.toFile().list()).containsExactly("out");
      assertThatThrownBy(result::join).cause().hasMessage("cancelled; no target was changed");
      assertThat(folder.resolve("out")).hasContent("old");
    }
  }

  @Test
  void refusesAnEndlessRecord() {
    var endless =
        new InputStream() {
          @Override
          public int read() {
            return 'x';
          }
        };

    assertThatThrownBy(run(new Plans("stdin", TextFormat.LINES).output().job(), endless)::execute)
        .hasMessageStartingWith("stdin:1: the record is past the limit of 1 MiB");
  }

  @Test
  void aRejectFileMayNotOverwriteTheInput() throws IOException {
    Files.writeString(folder.resolve("in"), "a");
    Job job = new Plans("in", TextFormat.LINES).rejects("./in").output().job();

    assertThatThrownBy(run(job, InputStream.nullInputStream())::execute)
        .isInstanceOf(PlanException.class)
        .hasMessage("./in cannot be both a reject file and an input");
  }

  @Test
  void aPlanRunsAfterItHasBeenSerialised() throws Exception {
    var plan = new Plans("stdin", TextFormat.LINES);
    Job job =
        plan.output(Expressions.call("toupper", List.of(plan.field("a", DataType.ASCII)), Plans.AT))
            .job();
    var bytes = new ByteArrayOutputStream();
    try (var out = new ObjectOutputStream(bytes)) {
      out.writeObject(job);
    }

    var copy =
        (Job) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    run(copy, new ByteArrayInputStream("zoë".getBytes(UTF_8))).execute();

    assertThat(folder.resolve("out")).content(UTF_8).isEqualToIgnoringNewLines("ZOË");
  }

  private JobRun run(Job job, InputStream input) {
    return new JobRun(
        job,
        new RunSettings(
            Surroundings.of(folder, Stores.NONE),
            4 << 20,
            2,
            folder,
            input,
            OutputStream.nullOutputStream(),
            _ -> {}));
  }
}

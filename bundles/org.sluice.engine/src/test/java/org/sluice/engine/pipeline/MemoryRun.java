package org.sluice.engine.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Limits;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.eval.Node;
import org.sluice.engine.eval.Scope;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.read.Reading;
import org.sluice.engine.read.Sample;
import org.sluice.engine.resource.Memory;
import org.sluice.engine.resource.Occasion;
import org.sluice.engine.resource.Resources;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.UserKey;
import org.sluice.engine.section.Observer;
import org.sluice.engine.section.RejectSink;
import org.sluice.engine.source.ByteSource;
import org.sluice.engine.source.Location;
import org.sluice.engine.store.Stores;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;
import org.sluice.engine.work.Turnstile;
import org.sluice.engine.write.Layouts;

/** Runs a plan on text in memory, with batches and memory as small as a test likes. */
public final class MemoryRun implements Delivery {
  /** The key of NIST's FF1 samples, under which the catalog's examples run. */
  private static final String EXAMPLE_KEY =
      "hex:2B7E151628AED2A6ABF7158809CF4F3CEF4359D8D580AA4F7F036D6F04FC6A94";

  private final Crew crew;
  private final Turnstile turnstile;
  private final Limits limits;
  private final long sortMemory;
  private final List<String> lines = new ArrayList<>();
  private final List<Long> lineNumbers = new ArrayList<>();
  private final List<String> rejected = new ArrayList<>();

  private @Nullable Job running;

  public MemoryRun(int threads, int batchRows, int batchBytes, long sortMemory) {
    this.crew = new Crew(threads);
    this.turnstile = crew.turnstile();
    this.limits = new Limits(batchRows, batchBytes, 1 << 20);
    this.sortMemory = sortMemory;
  }

  public MemoryRun run(Job job, String input) {
    byte[] bytes = input.getBytes(UTF_8);
    var source = new ByteSource("in", bytes.length, () -> new ByteArrayInputStream(bytes));
    var reading = Reading.of(job, crew, limits, Sample.EVERYTHING, _ -> {});
    var temp = Path.of(System.getProperty("java.io.tmpdir"));
    var resources =
        new Resources(
            new Surroundings(temp, Map.of(UserKey.VARIABLE, EXAMPLE_KEY)::get, Stores.NONE),
            job.options(),
            Occasion.ofRun(),
            new Memory(sortMemory),
            temp,
            _ -> {});
    running = job;
    new Pipeline(
            new Setup(
                job, List.of(List.of(Location.of(source))), reading, resources, Observer.NONE),
            this)
        .run(() -> {});
    return this;
  }

  /** The first output's records, without their line ends. */
  public List<String> lines() {
    return lines;
  }

  /** For a job that does not sort, the line on which each of those started. */
  public List<Long> lineNumbers() {
    return lineNumbers;
  }

  /** The messages of the bad records. */
  public List<String> rejected() {
    return rejected;
  }

  @Override
  public Node<Texts> records(int output, Scope scope, Columns record) {
    return Layouts.written(scope, running, running.outputs().get(output), record);
  }

  @Override
  public Consumer<Ticket> wire(List<Written> outputs, Batch batch) {
    Written output = outputs.getFirst();
    return ticket -> {
      turnstile.enter(ticket);
      for (int i = 0; i < output.rows().count(); i++) {
        String line = output.lines().string(output.rows().get(i));
        lines.add(line.substring(0, line.length() - System.lineSeparator().length()));
        lineNumbers.add(batch.line(output.rows().get(i)));
      }
      turnstile.leave(ticket);
    };
  }

  @Override
  public RejectSink rejects(Rejects rejects) {
    return (message, _, _) -> rejected.add(message);
  }
}

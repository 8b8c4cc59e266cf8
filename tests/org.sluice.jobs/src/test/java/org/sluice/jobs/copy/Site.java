package org.sluice.jobs.copy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.sluice.design.protect.Plan;
import org.sluice.design.protect.Protection;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.RunSettings;
import org.sluice.engine.run.Summary;
import org.sluice.engine.store.Stores;
import org.sluice.flow.file.ModelFileException;
import org.sluice.flow.run.FlowHost;
import org.sluice.flow.run.FlowPlan;
import org.sluice.flow.run.FlowRun;
import org.sluice.flow.run.PlannedStep;
import org.sluice.flow.run.StepEvent;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.stores.StoreCatalog;
import org.sluice.stores.sql.schema.Vendor;

/**
 * A source named shop, a target named test and a folder for the jobs, with {@code protect} and its
 * flow in this process.
 */
final class Site {
  static final String KEY = "hex:" + "5c".repeat(32);

  final Db source;
  final Db copy;
  final Path jobs;
  private final Path folder;
  private final Map<String, String> variables = new HashMap<>(Map.of("SLUICE_KEY", KEY));

  Site(Vendor vendor, Path folder) {
    this.folder = folder;
    source = Db.create(vendor, folder.resolve("shop.db"));
    copy = Db.create(vendor, folder.resolve("test.db"));
    jobs = folder.resolve("jobs");
    connect(source.url(), copy.url());
  }

  void connect(String sourceUrl, String copyUrl) {
    write(
        folder.resolve("connections.json"),
        "{\"shop\": {\"url\": \"%s\"}, \"test\": {\"url\": \"%s\"}}".formatted(sourceUrl, copyUrl));
  }

  void useKey(String key) {
    variables.put("SLUICE_KEY", key);
  }

  Protection propose(Protection.Request request) {
    return Protection.propose(
        request,
        new Surroundings(jobs, variables::get, new StoreCatalog()),
        Protection.Progress.NONE);
  }

  Protection propose(Map<String, String> conditions) {
    return propose(
        new Protection.Request(new Plan.Place("shop", ""), new Plan.Place("test", ""), conditions));
  }

  /** Writes the jobs, of a plan that has no problems. */
  Protection protect(Map<String, String> conditions) {
    Protection protection = propose(conditions);
    assertThat(protection.verify(Protection.Progress.NONE)).isEmpty();
    protection.write();
    return protection;
  }

  Protection protectAndRun() {
    Protection protection = protect(Map.of());
    run();
    return protection;
  }

  void run() {
    assertThat(failures(_ -> {})).isEmpty();
  }

  String failure() {
    return failures(_ -> {}).getFirst();
  }

  /** Runs the flow, and tells the name of each job's script before it starts. */
  List<String> failures(Consumer<String> beforeJob) {
    var host = new Host(beforeJob);
    try {
      new FlowRun(FlowPlan.read(jobs.resolve("protect.flow")), Map.of(), host).execute(0);
    } catch (ModelFileException e) {
      throw new AssertionError(e);
    }
    return host.failures;
  }

  String read(String name) {
    try {
      return Files.readString(jobs.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Changes the first match in the plan file, as a person would. */
  void editPlan(String regex, String replacement) {
    assertThat(read("protect.json")).containsPattern(regex);
    write(
        jobs.resolve("protect.json"),
        read("protect.json").replaceFirst(regex, Matcher.quoteReplacement(replacement)));
  }

  private static void write(Path file, String text) {
    try {
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private final class Host implements FlowHost {
    private final List<String> failures = new ArrayList<>();
    private final Consumer<String> beforeJob;

    Host(Consumer<String> beforeJob) {
      this.beforeJob = beforeJob;
    }

    @Override
    public Summary runJob(Path script, Stores stores) {
      beforeJob.accept(String.valueOf(script.getFileName()));
      Compilation compilation = new JobCompiler(Mode.RUN).compile(script);
      assertThat(compilation.diagnostics()).isEmpty();
      var settings =
          new RunSettings(
              new Surroundings(jobs, variables::get, stores),
              64 << 20,
              2,
              folder,
              InputStream.nullInputStream(),
              OutputStream.nullOutputStream(),
              _ -> {});
      return new JobRun(compilation.plan().orElseThrow(), settings).execute();
    }

    @Override
    public int report(RuntimeException failure) {
      failures.add(String.valueOf(failure.getMessage()));
      return 1;
    }

    @Override
    public void changed(PlannedStep step, StepEvent event) {}
  }
}

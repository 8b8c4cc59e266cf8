package org.sluice.spark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Run;
import org.sluice.engine.run.RunSettings;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.stores.StoreCatalog;

/** A folder with a job's files, in which it runs on one machine or on Spark. */
final class Site {
  final Map<String, String> variables = new HashMap<>();

  private final Path folder;
  private byte[] standardInput = {};
  private long memory = 64 << 20;
  private Consumer<String> listener = _ -> {};

  /**
   * All that a user sees of a run.
   *
   * @param said the notes, and then the summary without its time, or the failure
   * @param files every file of the folder, unpacked, and the standard output; a folder's parts are
   *     joined
   */
  record Outcome(List<String> said, boolean failed, Map<String, String> files) {}

  Site(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
  }

  Path folder() {
    return folder;
  }

  Site file(String name, byte[] content) throws IOException {
    if (name.equals("stdin")) {
      standardInput = content;
      return this;
    }
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    try (OutputStream plain = Files.newOutputStream(file);
        OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(plain) : plain) {
      out.write(content);
    }
    return this;
  }

  Site file(String name, String text) throws IOException {
    return file(name, text.getBytes(UTF_8));
  }

  Site memory(long bytes) {
    memory = bytes;
    return this;
  }

  Site onNote(Consumer<String> other) {
    listener = other;
    return this;
  }

  Outcome runHere(String script) throws IOException {
    return run(script, JobRun::new);
  }

  Outcome runOn(JavaSparkContext spark, String script) throws IOException {
    return run(script, (job, settings) -> new SparkRun(job, settings, () -> spark));
  }

  Outcome run(String script, BiFunction<Job, RunSettings, Run> runs) throws IOException {
    var said = new CopyOnWriteArrayList<String>();
    var output = new ByteArrayOutputStream();
    var settings =
        new RunSettings(
            new Surroundings(folder, variables::get, new StoreCatalog()),
            memory,
            1,
            folder,
            new ByteArrayInputStream(standardInput),
            output,
            listener.andThen(said::add));
    boolean failed = false;
    try {
      said.addAll(runs.apply(plan(script), settings).execute().lines());
      said.removeLast();
    } catch (JobFailure | PlanException failure) {
      said.add(failure.getMessage());
      failed = true;
    }
    Map<String, String> files = files();
    files.put("stdout", failed ? "" : output.toString(ISO_8859_1));
    return new Outcome(said, failed, files);
  }

  Job plan(String script) {
    Compilation compilation =
        new JobCompiler(Mode.RUN).withVariables(variables).compile(Path.of("job.scl"), script);
    return compilation
        .plan()
        .orElseThrow(
            () ->
                new AssertionError(
                    script + compilation.diagnostics().stream().map(Diagnostic::render).toList()));
  }

  private Map<String, String> files() throws IOException {
    var files = new TreeMap<String, String>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path path : all.sorted().skip(1).toList()) {
        String name = folder.relativize(path).toString().replaceFirst("/part-\\d{6}.*", "");
        files.merge(name, Files.isDirectory(path) ? "" : read(path), String::concat);
      }
    }
    return files;
  }

  private static String read(Path file) throws IOException {
    try (InputStream plain = Files.newInputStream(file);
        InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(plain) : plain) {
      return new String(in.readAllBytes(), ISO_8859_1);
    }
  }
}

package org.sluice.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.PlanException;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.RunSettings;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.stores.StoreCatalog;

/** Runs scripts in this process, in a folder and with variables of their own. */
public final class Jobs {
  private final Path folder;
  private final Map<String, String> variables = new HashMap<>();
  private final List<String> notes = new CopyOnWriteArrayList<>();
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private long memory = 64 << 20;
  private int threads = 3;

  public Jobs(Path folder) {
    this.folder = folder;
  }

  public Jobs variable(String name, String value) {
    variables.put(name, value);
    return this;
  }

  public Jobs memory(long bytes) {
    memory = bytes;
    return this;
  }

  public Jobs threads(int count) {
    threads = count;
    return this;
  }

  public Jobs file(String name, String text) {
    try {
      Files.writeString(folder.resolve(name), text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String read(String name) {
    try {
      return Files.readString(folder.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The messages of the script's errors. */
  public List<String> errors(String script) {
    return compile(script).diagnostics().stream()
        .filter(Diagnostic::isError)
        .map(Diagnostic::message)
        .toList();
  }

  /** The messages of its warnings. */
  public List<String> warnings(String script) {
    return compile(script).diagnostics().stream()
        .filter(diagnostic -> !diagnostic.isError())
        .map(Diagnostic::message)
        .toList();
  }

  /** A run that has not started. */
  public JobRun prepare(String script) {
    notes.clear();
    output.reset();
    var settings =
        new RunSettings(
            surroundings(),
            memory,
            threads,
            folder,
            InputStream.nullInputStream(),
            output,
            notes::add);
    return new JobRun(plan(script), settings);
  }

  /** Runs a script, and returns the lines of its standard output. */
  public List<String> run(String script) {
    notes.addAll(prepare(script).execute().lines());
    return output.toString(UTF_8).lines().toList();
  }

  /** The message of a run that must fail. */
  public String failure(String script) {
    try {
      run(script);
    } catch (JobFailure | PlanException failure) {
      return failure.getMessage();
    }
    throw new AssertionError("the job did not fail");
  }

  public Preview preview(String script) {
    return Preview.of(plan(script), surroundings(), 20, Preview.Consent.NONE, () -> false);
  }

  /** The notes and the summary of the last run. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  private Job plan(String script) {
    Compilation compilation = compile(script);
    return compilation
        .plan()
        .orElseThrow(
            () ->
                new AssertionError(
                    compilation.diagnostics().stream().map(Diagnostic::render).toList()));
  }

  private Compilation compile(String script) {
    return new JobCompiler(Mode.RUN)
        .withVariables(variables)
        .compile(folder.resolve("job.scl"), script);
  }

  private Surroundings surroundings() {
    return new Surroundings(folder, variables::get, new StoreCatalog());
  }
}

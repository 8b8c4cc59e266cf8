package org.sluice.lang;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.compile.JobBuilder;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.diagnostic.Severity;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.NotUtf8Exception;
import org.sluice.lang.source.ScriptFiles;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.JobReader;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.structure.SwallowedTarget;
import org.sluice.lang.structure.Values;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.syntax.Script;
import org.sluice.lang.syntax.ScriptParser;
import org.sluice.lang.syntax.Statement;

/**
 * Compiles scripts. It reads a script and the files that it includes, but never any data. An
 * instance is immutable, and threads may share it.
 */
public final class JobCompiler {
  private final Mode mode;
  private final Map<String, String> defined;
  private final @Nullable Path directory;
  private final ScriptFiles files;

  /** Takes variables from the environment, and included files from the job's folder on disk. */
  public JobCompiler(Mode mode) {
    this(mode, Map.of(), null, ScriptFiles.DISK);
  }

  private JobCompiler(
      Mode mode, Map<String, String> defined, @Nullable Path directory, ScriptFiles files) {
    this.mode = mode;
    this.defined = Map.copyOf(defined);
    this.directory = directory;
    this.files = files;
  }

  /** With variables that take precedence over the environment's. */
  public JobCompiler withVariables(Map<String, String> variables) {
    return new JobCompiler(mode, variables, directory, files);
  }

  /** With a folder, other than the job's own, at which relative paths start. */
  public JobCompiler withDirectory(Path start) {
    return new JobCompiler(mode, defined, start, files);
  }

  public JobCompiler withFiles(ScriptFiles source) {
    return new JobCompiler(mode, defined, directory, source);
  }

  /** Loads the grammar ahead of the first compilation; worth a thread of its own at start-up. */
  public static void warmUp() {
    ScriptParser.loadGrammar();
  }

  /** A script that cannot be read is one more diagnostic. Messages name it as it is given here. */
  public Compilation compile(Path script) {
    try {
      return compile(script, files.read(script));
    } catch (IOException e) {
      Span at =
          e instanceof NotUtf8Exception bad ? bad.at() : new SourceText(script, "").span(0, 0);
      return withoutPlan(List.of(Diagnostic.error(at, ScriptFiles.explain(script, e))));
    }
  }

  /** A fragment has meaning only in a job, so a check of one looks at its syntax alone. */
  public Compilation compile(Path file, String text) {
    var diagnostics = new Diagnostics();
    Script script = ScriptParser.parse(new SourceText(file, text), diagnostics);
    if (FileKind.isFragment(file) && mode != Mode.RUN) {
      return withoutPlan(diagnostics.toList());
    }
    if (mode != Mode.SYNTAX_ONLY) {
      return compileJob(script, diagnostics);
    }
    if (script.statements().stream().noneMatch(each -> each.is(StatementKind.OUTFILE))) {
      SwallowedTarget.report(List.of(script), diagnostics);
    }
    return withoutPlan(diagnostics.toList());
  }

  private Compilation compileJob(Script script, Diagnostics diagnostics) {
    var values = new Values(this::variable, diagnostics);
    var reader = new JobReader(files, directoryFor(script.source().file()), values, diagnostics);
    Sections sections = reader.read(script);
    List<Script> scripts = reader.scripts();
    boolean anyUnset = false;
    for (Script each : scripts) {
      for (Statement statement : each.statements()) {
        anyUnset |=
            values.reportUnset(statement, mode == Mode.RUN ? Severity.ERROR : Severity.WARNING);
      }
    }
    var symbols = new SymbolTable();
    reader.inclusions().forEach(symbols::add);
    Sketch sketch =
        JobBuilder.build(sections, scripts, values, symbols, diagnostics, mode != Mode.DESIGN);
    Job job = sketch.job();
    List<Diagnostic> found = diagnostics.toList();
    if (mode == Mode.RUN && !job.options().warnings()) {
      found = found.stream().filter(Diagnostic::isError).toList();
    }
    boolean runnable = !anyUnset && !diagnostics.hasErrors();
    return new Compilation(
        found, runnable ? Optional.of(job) : Optional.empty(), symbols, Optional.of(sketch));
  }

  private @Nullable String variable(String name) {
    return defined.containsKey(name) ? defined.get(name) : System.getenv(name);
  }

  private Path directoryFor(Path job) {
    return directory != null ? directory : requireNonNullElse(job.getParent(), Path.of(""));
  }

  private static Compilation withoutPlan(List<Diagnostic> diagnostics) {
    return new Compilation(diagnostics, Optional.empty(), new SymbolTable(), Optional.empty());
  }
}

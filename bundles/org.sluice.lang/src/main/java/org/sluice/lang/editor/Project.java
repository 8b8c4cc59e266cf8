package org.sluice.lang.editor;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Span;
import org.sluice.lang.Compilation;
import org.sluice.lang.JobCompiler;
import org.sluice.lang.Mode;
import org.sluice.lang.source.FileKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.symbols.SymbolTable;
import org.sluice.lang.symbols.SymbolTable.Occurrence;

/** The jobs around an edited file, each compiled when a request first needs it. */
final class Project {
  private static final Pattern INCLUDES = Pattern.compile("/SPEC", Pattern.CASE_INSENSITIVE);

  private final Workspace workspace;
  private final SourceText edited;
  private final JobCompiler compiler;
  private final Map<Path, Compilation> compiled = new HashMap<>();

  Project(Workspace workspace, SourceText edited) {
    this.workspace = workspace;
    this.edited = edited;
    this.compiler = new JobCompiler(Mode.CHECK).withFiles(this::read);
  }

  SourceText edited() {
    return edited;
  }

  boolean editsFragment() {
    return FileKind.isFragment(edited.file());
  }

  /** The edited file by itself: a job, or else the syntax of a fragment. */
  Compilation alone() {
    return compile(edited.file());
  }

  /** The jobs that include a file, compiled one by one as the stream is read. */
  Stream<Compilation> jobsIncluding(Path file) {
    return workspace.jobs(file).stream()
        .map(Path::normalize)
        .filter(this::includesAnything)
        .map(this::compile)
        .filter(
            job -> job.symbols().inclusions().stream().anyMatch(each -> each.file().equals(file)));
  }

  /**
   * A job that gives the edited file its meaning. A fragment that no job includes is taken for the
   * layout of an input.
   */
  SymbolTable symbols() {
    if (!editsFragment()) {
      return alone().symbols();
    }
    return jobsIncluding(edited.file()).findFirst().orElseGet(this::asLayout).symbols();
  }

  /** The name under a caret, in the edited file. */
  @Nullable Occurrence occurrenceAt(int offset) {
    return symbols().occurrences().stream()
        .filter(each -> touches(each.at(), offset))
        .findFirst()
        .orElse(null);
  }

  @Nullable Span declarationAt(int offset) {
    for (SymbolTable.Inclusion inclusion : symbols().inclusions()) {
      if (touches(inclusion.at(), offset)) {
        return new SourceText(inclusion.file(), "").span(0, 0);
      }
    }
    Occurrence occurrence = occurrenceAt(offset);
    return occurrence == null ? null : occurrence.symbol().origins().getFirst();
  }

  private boolean touches(Span span, int offset) {
    return edited.holds(span) && span.offset() <= offset && offset <= span.offset() + span.length();
  }

  private Compilation compile(Path job) {
    return compiled.computeIfAbsent(job, compiler::compile);
  }

  private Compilation asLayout() {
    return compiled.computeIfAbsent(
        Path.of(""),
        job ->
            compiler
                .withVariables(Map.of("LAYOUT", edited.file().toString()))
                .compile(job, "/INFILE=input /SPECIFICATION=$LAYOUT"));
  }

  private boolean includesAnything(Path job) {
    try {
      return INCLUDES.matcher(read(job)).find();
    } catch (IOException _) {
      return false;
    }
  }

  private String read(Path file) throws IOException {
    Path normal = file.normalize();
    return normal.equals(edited.file()) ? edited.text() : workspace.read(normal);
  }
}

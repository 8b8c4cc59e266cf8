package org.sluice.lang.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sluice.engine.plan.Span;
import org.sluice.lang.Compilation;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.symbols.SymbolTable;

/** Gathers the diagnostics to show in one file. */
final class Markers {
  private Markers() {}

  static List<Diagnostic> of(Project project) {
    SourceText edited = project.edited();
    Compilation alone = project.alone();
    if (!project.editsFragment()) {
      return alone.diagnostics().stream().map(each -> inFile(edited, alone, each)).toList();
    }
    var found = new Diagnostics();
    Stream.concat(Stream.of(alone), project.jobsIncluding(edited.file()))
        .flatMap(job -> job.diagnostics().stream())
        .filter(diagnostic -> edited.holds(diagnostic.at()))
        .forEach(found::add);
    return found.toList();
  }

  /** Moves a diagnostic of an included file to the statement through which the job includes it. */
  private static Diagnostic inFile(SourceText job, Compilation compilation, Diagnostic diagnostic) {
    Span origin = diagnostic.at();
    if (job.holds(origin)) {
      return diagnostic;
    }
    Path file = Path.of(origin.file());
    Span at = job.span(0, 0);
    for (SymbolTable.Inclusion inclusion : compilation.symbols().inclusions()) {
      at = job.holds(inclusion.at()) ? inclusion.at() : at;
      if (inclusion.file().equals(file)) {
        break;
      }
    }
    String place = file.getFileName() + ":" + origin.line() + ":" + origin.column();
    return new Diagnostic(
        diagnostic.severity(), at, place + ": " + diagnostic.message(), diagnostic.fixes());
  }
}

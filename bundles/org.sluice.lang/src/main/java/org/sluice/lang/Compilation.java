package org.sluice.lang;

import java.util.List;
import java.util.Optional;
import org.sluice.engine.plan.Job;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.symbols.SymbolTable;

/**
 * What the compiler made of a script.
 *
 * @param plan in {@link Mode#RUN}, present unless there are errors
 */
public record Compilation(List<Diagnostic> diagnostics, Optional<Job> plan, SymbolTable symbols) {
  public Compilation {
    diagnostics = List.copyOf(diagnostics);
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }
}

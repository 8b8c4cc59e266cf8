package org.sluice.lang;

import java.util.List;
import java.util.Optional;
import org.sluice.engine.plan.Job;
import org.sluice.lang.compile.Sketch;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.symbols.SymbolTable;

/**
 * What the compiler made of a script.
 *
 * @param plan in {@link Mode#RUN}, present unless there are errors
 * @param sketch present for any job whose names were resolved, whatever its errors
 */
public record Compilation(
    List<Diagnostic> diagnostics,
    Optional<Job> plan,
    SymbolTable symbols,
    Optional<Sketch> sketch) {
  public Compilation {
    diagnostics = List.copyOf(diagnostics);
  }

  public boolean hasErrors() {
    return diagnostics.stream().anyMatch(Diagnostic::isError);
  }
}

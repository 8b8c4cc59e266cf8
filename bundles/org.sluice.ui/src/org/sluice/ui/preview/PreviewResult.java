package org.sluice.ui.preview;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.CoreException;
import org.sluice.engine.plan.Job;
import org.sluice.engine.preview.Preview;
import org.sluice.lang.Compilation;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.run.CompiledJob;

/** What previewing a job comes to. */
sealed interface PreviewResult {
  int ROWS = 100;

  /** The job ran on a sample of the sources in this folder. */
  record Ran(Preview preview, Path folder) implements PreviewResult {}

  /** The job cannot run as it stands. */
  record Refused(String reason) implements PreviewResult {}

  /** The job needs something that a preview does only when the user presses a button. */
  record Waiting(String reason, String button) implements PreviewResult {}

  /**
   * Compiles the job's current text, with the variables of its runs, and previews it.
   *
   * @param requested whether the user has pressed the button of a {@link Waiting} result
   */
  static PreviewResult of(Path job, boolean requested, BooleanSupplier cancelled) {
    CompiledJob compiled;
    try {
      compiled = CompiledJob.of(job);
    } catch (CoreException e) {
      return new Refused(e.getStatus().getMessage());
    }
    if (!compiled.unsetVariables().isEmpty()) {
      String names = String.join(", ", compiled.unsetVariables());
      return new Refused("Give a value to " + names + " under Run > Run Configurations.");
    }
    Compilation compilation = compiled.compilation();
    if (compilation.plan().isEmpty()) {
      Diagnostic first =
          compilation.diagnostics().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
      Path file = Path.of(first.at().file()).getFileName();
      return new Refused(file + ":" + first.at().line() + ": " + first.message());
    }
    return of(
        compilation.plan().get(), job.toFile().getParentFile().toPath(), requested, cancelled);
  }

  private static PreviewResult of(
      Job plan, Path folder, boolean requested, BooleanSupplier cancelled) {
    if (UserConnections.isLocked(plan, folder) && !(requested && UserConnections.unlock())) {
      return new Waiting("The job needs a password from secure storage.", "Unlock...");
    }
    if (!requested && plan.inputs().stream().anyMatch(input -> input.query() != null)) {
      return new Waiting(
          "A preview runs a /QUERY only when you ask for it, and read-only.", "Run the Query");
    }
    var consent = new Preview.Consent(requested, false);
    return new Ran(
        Preview.of(plan, UserConnections.surroundings(folder), ROWS, consent, cancelled), folder);
  }
}

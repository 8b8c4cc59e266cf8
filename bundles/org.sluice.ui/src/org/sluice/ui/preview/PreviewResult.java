package org.sluice.ui.preview;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.CoreException;
import org.sluice.engine.plan.Job;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.StretchedKeys;
import org.sluice.lang.Compilation;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.ui.connections.UserConnections;
import org.sluice.ui.run.CompiledJob;

/** What previewing a job comes to. */
public sealed interface PreviewResult {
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
   * @param keys kept from one preview to the next
   */
  static PreviewResult of(
      Path job, boolean requested, StretchedKeys keys, BooleanSupplier cancelled) {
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
        compilation.plan().get(),
        job.toFile().getParentFile().toPath(),
        requested,
        keys,
        cancelled);
  }

  /** Says what a preview of a plan has to wait for, if anything. It may ask for a password. */
  static Optional<Waiting> obstacle(Job plan, Path folder, boolean requested) {
    if (UserConnections.isLocked(plan, folder) && !(requested && UserConnections.unlock())) {
      return Optional.of(new Waiting("The job needs a password from secure storage.", "Unlock..."));
    }
    if (!requested && plan.inputs().stream().anyMatch(input -> input.query() != null)) {
      return Optional.of(
          new Waiting(
              "A preview runs a /QUERY only when you ask for it, and read-only.", "Run the Query"));
    }
    return Optional.empty();
  }

  private static PreviewResult of(
      Job plan, Path folder, boolean requested, StretchedKeys keys, BooleanSupplier cancelled) {
    Optional<Waiting> obstacle = obstacle(plan, folder, requested);
    if (obstacle.isPresent()) {
      return obstacle.get();
    }

    var consent = new Preview.Consent(requested, false);
    return new Ran(
        Preview.of(
            plan, UserConnections.surroundings(folder).sharing(keys), ROWS, consent, cancelled),
        folder);
  }
}

package org.sluice.ui.preview;

import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.eclipse.core.runtime.CoreException;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.store.Stores;
import org.sluice.lang.Compilation;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.ui.run.CompiledJob;

/** What previewing a job comes to. */
sealed interface PreviewResult {
  int ROWS = 100;

  /** The job ran on a sample of the sources in this folder. */
  record Ran(Preview preview, Path folder) implements PreviewResult {}

  /** The job cannot run as it stands. */
  record Refused(String reason) implements PreviewResult {}

  /** Compiles the job's current text, with the variables of its runs, and previews it. */
  static PreviewResult of(Path job, BooleanSupplier cancelled) {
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
    Path folder = job.toFile().getParentFile().toPath();
    return new Ran(Preview.of(compilation.plan().get(), Surroundings.of(folder, Stores.NONE), ROWS, false, cancelled), folder);
  }
}

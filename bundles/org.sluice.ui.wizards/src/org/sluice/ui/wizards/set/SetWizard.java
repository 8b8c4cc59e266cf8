package org.sluice.ui.wizards.set;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.sluice.design.profile.Means;
import org.sluice.design.set.SetJob;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.run.JobRun;
import org.sluice.engine.run.Progress;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.NewFile;
import org.sluice.ui.wizards.source.NameForm;
import org.sluice.ui.wizards.source.SourceForm;
import org.sluice.ui.wizards.source.SourceStart;

/** Set File from Column: from columns of a source to a {@code .set} file. */
public final class SetWizard extends FileWizard {
  private static final String PURPOSE =
      "A set file has one entry a line. A job draws from it at random, to make test data or to replace real values, or looks values up in it by their keys.";

  private static final int POLL_MILLISECONDS = 100;

  private Supplier<List<NewFile>> files = List::of;

  public SetWizard() {
    super("Set File from Column");
  }

  @Override
  public void addPages() {
    Optional<SourceStart> start = SourceStart.in(selection());
    String stem = start.map(SourceStart::stem).orElse("values");
    FormPage<NameForm> name =
        addPage(
            "Set File",
            "Name the file for the set.",
            parent -> new NameForm(parent, place(), stem, "set", PURPOSE));
    Supplier<Path> folder = () -> name.form().folder();
    FormPage<SourceForm> source =
        addPage(
            "Data Source",
            "Say where the values are.",
            parent -> new SourceForm(parent, folder, start, null));
    FormPage<ColumnsForm> columns =
        addPage(
            "Columns",
            "Each entry has the ticked columns, in the order in which you tick them.",
            parent -> new ColumnsForm(parent, source::form));
    files =
        () -> {
          Supplier<SetJob> job = columns.form().job();
          return List.of(
              NewFile.of(name.form().path(), (out, monitor) -> write(job.get(), out, monitor)));
        };
  }

  @Override
  protected List<NewFile> files() {
    return files.get();
  }

  private static void write(SetJob job, OutputStream out, IProgressMonitor monitor) {
    try (ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor()) {
      job.write(out, Means.modest(), run -> follow(run, monitor, watch));

    } catch (JobFailure failure) {
      if (monitor.isCanceled()) {
        throw new OperationCanceledException();
      }
      throw failure;
    }
  }

  private static void follow(JobRun run, IProgressMonitor monitor, ScheduledExecutorService watch) {
    Runnable look =
        () -> {
          Progress progress = run.progress();
          String phase = progress.phase() == Progress.Phase.READING ? "Reading" : "Writing";
          monitor.subTask(
              progress.total() > 0
                  ? phase + ": " + 100 * progress.done() / progress.total() + "%"
                  : phase);
          if (monitor.isCanceled()) {
            run.cancel();
          }
        };
    var _ =
        watch.scheduleWithFixedDelay(
            look, POLL_MILLISECONDS, POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
  }
}

package org.sluice.ui.run;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.files.Editors;

/** Run &gt; Run. */
public final class RunHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    currentJob(event)
        .ifPresentOrElse(
            RunConfigurations::run,
            () ->
                MessageDialog.openInformation(
                    HandlerUtil.getActiveShell(event),
                    "Run",
                    "Open the job or flow that you want to run, or select it in the Project Explorer."));
  }

  static Optional<IFile> currentJob(ExecutionEvent event) {
    return candidates(event)
        .filter(
            file ->
                FileKind.isJob(Path.of(file.getName())) || FileKind.isFlow(Path.of(file.getName())))
        .findFirst();
  }

  /** The file that has the focus or is being edited; then those last run; then a selected one. */
  public static Stream<IFile> candidates(ExecutionEvent event) {
    return Stream.of(
            elementsOf(HandlerUtil.getCurrentSelection(event)),
            Stream.ofNullable(HandlerUtil.getActiveEditorInput(event)),
            RunConfigurations.recentScripts(),
            elementsOf(Editors.page().getSelection(IPageLayout.ID_PROJECT_EXPLORER)))
        .flatMap(candidates -> candidates)
        .map(candidate -> candidate instanceof PartOfFile part ? part.file() : candidate)
        .flatMap(candidate -> Adapters.of(candidate, IFile.class).stream());
  }

  private static Stream<?> elementsOf(ISelection selection) {
    return selection instanceof IStructuredSelection elements ? elements.stream() : Stream.empty();
  }
}

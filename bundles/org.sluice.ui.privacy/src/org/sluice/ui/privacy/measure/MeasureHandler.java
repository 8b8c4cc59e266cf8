package org.sluice.ui.privacy.measure;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.data.TableInput;
import org.sluice.ui.files.Editors;
import org.sluice.ui.wizards.page.FormDialog;
import org.sluice.ui.wizards.page.Places;
import org.sluice.ui.wizards.source.SourceStart;

/**
 * Opens the editor that has the command's id, on the selected source or on one that is asked for.
 */
public final class MeasureHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) throws CoreException {
    IStructuredSelection selection =
        HandlerUtil.getActiveMenuSelection(event) instanceof IStructuredSelection clicked
            ? clicked
            : Wizards.selection();
    Optional<SourceStart> selected = SourceStart.in(selection);
    Path folder = folderOf(selection);
    Optional<SourceInput> input =
        event.getParameter("ask") == null && selected.isPresent()
            ? Optional.of(new SourceInput(selected.get().textFrom(folder), folder, null))
            : ask(selected, folder);
    if (input.isPresent()) {
      Editors.page()
          .openEditor(
              input.get(),
              event.getCommand().getId(),
              true,
              IWorkbenchPage.MATCH_INPUT | IWorkbenchPage.MATCH_ID);
    }
  }

  private static Path folderOf(IStructuredSelection selection) {
    Object first = selection.getFirstElement();
    return Adapters.of(first, TableInput.class)
        .map(TableInput::folder)
        .or(
            () ->
                Adapters.of(first, IFile.class)
                    .map(file -> requireNonNull(Places.pathOf(file).getParent())))
        .orElseGet(() -> Places.pathOf(Places.proposed(selection)));
  }

  private static Optional<SourceInput> ask(Optional<SourceStart> selected, Path folder) {
    return FormDialog.ask(
        Tasks.shell(),
        "Choose a Source",
        "Say where the data is. All of it is read, and nothing is changed.",
        parent ->
            new PickerForm(
                parent, folder, selected.map(start -> start.textFrom(folder)).orElse("")),
        PickerForm::input);
  }
}

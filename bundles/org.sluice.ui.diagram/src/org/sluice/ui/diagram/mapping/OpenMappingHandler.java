package org.sluice.ui.diagram.mapping;

import java.util.Objects;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.dialogs.MessageDialog;
import org.sluice.lang.source.FileKind;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.wizards.page.Places;

/** Opens the diagram of the selected script, or of the one that is being edited. */
public final class OpenMappingHandler extends CommandHandler {
  @Override
  protected void run(ExecutionEvent event) {
    Wizards.selection().stream()
        .map(selected -> Adapters.adapt(selected, IFile.class))
        .filter(Objects::nonNull)
        .map(Places::pathOf)
        .filter(FileKind::isJob)
        .findFirst()
        .ifPresentOrElse(
            MappingEditor::open,
            () ->
                MessageDialog.openInformation(
                    Tasks.shell(),
                    "Open Mapping Diagram",
                    "Select a job's script, or open one, first."));
  }
}

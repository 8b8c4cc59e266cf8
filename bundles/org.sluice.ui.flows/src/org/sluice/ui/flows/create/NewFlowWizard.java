package org.sluice.ui.flows.create;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.PlatformUI;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.FlowMaker;
import org.sluice.flow.file.FlowFile;
import org.sluice.flow.file.ModelFileException;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.Wizards;
import org.sluice.ui.wizards.page.FileWizard;
import org.sluice.ui.wizards.page.FormPage;
import org.sluice.ui.wizards.page.NewFile;

/** Creates a flow of the scripts that are selected, of others, or of none. */
public final class NewFlowWizard extends FileWizard {
  private static final Point SIZE = new Point(700, 560);

  private final FormPage<NewFlowForm> page;

  /** Opens the wizard from the menu of a script. */
  public static final class Handler extends CommandHandler {
    @Override
    protected void run(ExecutionEvent event) {
      var wizard = new NewFlowWizard();
      wizard.init(PlatformUI.getWorkbench(), Wizards.selection());
      Wizards.open(Tasks.shell(), wizard);
    }
  }

  public NewFlowWizard() {
    super("New Flow");
    page =
        addPage(
            "Flow",
            "Tick the jobs to run, or none for an empty flow.",
            parent -> new NewFlowForm(parent, place(), selectedFiles()));
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  @Override
  protected List<NewFile> files() {
    Path flow = page.form().path();
    List<Path> scripts = page.form().scripts();
    return List.of(NewFile.of(flow, (out, _) -> out.write(content(flow, scripts))));
  }

  private static byte[] content(Path flow, List<Path> scripts) {
    try {
      FlowFile.FORMAT.checkReplaceable(flow);
      return FlowFile.FORMAT.content(FlowMaker.inOrder(flow, scripts), flow.toString());
    } catch (ModelFileException refusal) {
      throw new JobFailure(String.valueOf(refusal.getMessage()));
    }
  }

  private List<IFile> selectedFiles() {
    return selection().stream()
        .flatMap(selected -> Adapters.of(selected, IFile.class).stream())
        .toList();
  }
}

package org.sluice.ui.application;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sluice.ui.files.Editors;
import org.sluice.ui.files.WorkspaceFiles;
import org.sluice.ui.run.RunningJobs;
import org.sluice.ui.scripts.ProblemChecker;
import org.sluice.ui.welcome.Examples;
import org.sluice.ui.welcome.WelcomePage;

/** What happens when the workbench starts and stops. */
final class SluiceWorkbenchAdvisor extends WorkbenchAdvisor {
  private final List<Path> filesToOpen;
  private Runnable stopChecking = () -> {};

  SluiceWorkbenchAdvisor(List<Path> filesToOpen) {
    this.filesToOpen = filesToOpen;
  }

  @Override
  public void initialize(IWorkbenchConfigurer configurer) {
    configurer.setSaveAndRestore(true);
    IDE.registerAdapters();
    IdeImages.declare(configurer);
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return SluicePerspective.ID;
  }

  @Override
  public IAdaptable getDefaultPageInput() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer window) {
    return new SluiceWindowAdvisor(window);
  }

  /**
   * The inherited method does the same on a second thread and waits to be woken. On GTK it can miss
   * that, and start-up then stalls for seconds.
   */
  @Override
  public boolean openWindows() {
    return getWorkbenchConfigurer().restoreState().isOK();
  }

  @Override
  public void postStartup() {
    IWorkbenchPage page =
        getWorkbenchConfigurer().getWorkbench().getWorkbenchWindows()[0].getActivePage();
    for (Path file : filesToOpen) {
      Editors.open(
          file,
          editor ->
              BasicNewResourceWizard.selectAndReveal(
                  ResourceUtil.getResource(editor.getEditorInput()), page.getWorkbenchWindow()));
    }
    if (filesToOpen.isEmpty() && page.getEditorReferences().length == 0) {
      WelcomePage.open(page);
    }
    Examples.addOnFirstStart();
    WorkspaceFiles.refresh();
    stopChecking = ProblemChecker.start();
  }

  @Override
  public boolean preShutdown() {
    return RunningJobs.confirmStop();
  }

  @Override
  public void postShutdown() {
    stopChecking.run();
    RunningJobs.stopAll();
    try {
      ResourcesPlugin.getWorkspace().save(true, null);
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }
}

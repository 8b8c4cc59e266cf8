package org.sluice.ui.application;

import java.util.List;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** Sizes the window, and keeps the open file's name in its title. */
final class SluiceWindowAdvisor extends WorkbenchWindowAdvisor implements IPartListener2 {
  private static final int WIDTH = 1440;
  private static final int HEIGHT = 900;

  /** Menu and toolbar entries that the platform adds unless it is told not to. */
  private static final List<String> UNWANTED_ACTION_SETS =
      List.of(
          "org.eclipse.ui.actionSet.keyBindings",
          "org.eclipse.ui.actionSet.openFiles",
          "org.eclipse.ui.edit.text.actionSet.annotationNavigation",
          "org.eclipse.ui.edit.text.actionSet.convertLineDelimitersTo",
          "org.eclipse.ui.edit.text.actionSet.navigation",
          "org.eclipse.ui.edit.text.actionSet.presentation");

  SluiceWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
    super(configurer);
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
    return new Menus(configurer);
  }

  @Override
  public void preWindowOpen() {
    IWorkbenchWindowConfigurer configurer = getWindowConfigurer();
    configurer.setInitialSize(new Point(WIDTH, HEIGHT));
    configurer.setShowProgressIndicator(true);
    configurer.getWindow().getPartService().addPartListener(this);
  }

  @Override
  public void postWindowCreate() {
    Shell shell = getWindowConfigurer().getWindow().getShell();
    Rectangle screen = shell.getMonitor().getClientArea();
    if (screen.width <= WIDTH || screen.height <= HEIGHT) {
      shell.setMaximized(true);
    }
  }

  @Override
  public void postWindowOpen() {
    UNWANTED_ACTION_SETS.forEach(getWindowConfigurer().getWindow().getActivePage()::hideActionSet);
    updateTitle();
  }

  @Override
  public void partActivated(IWorkbenchPartReference part) {
    updateTitle();
  }

  @Override
  public void partBroughtToTop(IWorkbenchPartReference part) {
    updateTitle();
  }

  @Override
  public void partClosed(IWorkbenchPartReference part) {
    updateTitle();
  }

  @Override
  public void partInputChanged(IWorkbenchPartReference part) {
    updateTitle();
  }

  private void updateTitle() {
    IWorkbenchPage page = getWindowConfigurer().getWindow().getActivePage();
    IEditorPart editor = page == null ? null : page.getActiveEditor();
    getWindowConfigurer()
        .setTitle(editor == null ? "Sluice" : editor.getEditorInput().getName() + " - Sluice");
  }
}

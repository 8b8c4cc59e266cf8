package org.sluice.ui.application;

import java.util.List;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.wizards.newresource.BasicNewFileResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewFolderResourceWizard;
import org.eclipse.ui.wizards.newresource.BasicNewProjectResourceWizard;
import org.sluice.ui.connections.ConnectionsView;
import org.sluice.ui.files.NewScriptWizard;
import org.sluice.ui.preview.PreviewView;

/** The arrangement of views, and the wizards that the menus offer. */
public final class SluicePerspective implements IPerspectiveFactory {
  static final String ID = "org.sluice.ui.perspective";

  private static final List<String> BOTTOM_VIEWS =
      List.of(
          PreviewView.ID,
          IPageLayout.ID_PROP_SHEET,
          IPageLayout.ID_PROBLEM_VIEW,
          IConsoleConstants.ID_CONSOLE_VIEW);

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout.addView(IPageLayout.ID_PROJECT_EXPLORER, IPageLayout.LEFT, 0.19f, editors);
    layout.addView(ConnectionsView.ID, IPageLayout.BOTTOM, 0.5f, IPageLayout.ID_PROJECT_EXPLORER);
    IFolderLayout bottom = layout.createFolder("bottom", IPageLayout.BOTTOM, 0.56f, editors);
    BOTTOM_VIEWS.forEach(bottom::addView);
    bottom.addPlaceholder("*");
    layout.addView(IPageLayout.ID_OUTLINE, IPageLayout.RIGHT, 0.77f, editors);

    BOTTOM_VIEWS.forEach(layout::addShowViewShortcut);
    layout.addShowViewShortcut(IPageLayout.ID_PROJECT_EXPLORER);
    layout.addShowViewShortcut(ConnectionsView.ID);
    layout.addShowViewShortcut(IPageLayout.ID_OUTLINE);

    layout.addNewWizardShortcut(NewScriptWizard.ID);
    layout.addNewWizardShortcut(BasicNewProjectResourceWizard.WIZARD_ID);
    layout.addNewWizardShortcut(BasicNewFolderResourceWizard.WIZARD_ID);
    layout.addNewWizardShortcut(BasicNewFileResourceWizard.WIZARD_ID);
  }
}

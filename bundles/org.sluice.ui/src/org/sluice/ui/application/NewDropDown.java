package org.sluice.ui.application;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuCreator;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.IWorkbenchWindow;
import org.sluice.ui.Icon;
import org.sluice.ui.files.NewScriptWizard;

/** The toolbar's button for a new script, whose arrow lists every wizard. */
final class NewDropDown extends Action implements IMenuCreator {
  private final IWorkbenchWindow window;
  private final MenuManager wizards;

  NewDropDown(IWorkbenchWindow window, MenuManager wizards) {
    super("New Script", Icon.NEW.descriptor());
    this.window = window;
    this.wizards = wizards;
    setMenuCreator(this);
  }

  @Override
  public void run() {
    NewScriptWizard.open(window);
  }

  @Override
  public Menu getMenu(Control parent) {
    return wizards.createContextMenu(parent);
  }

  @Override
  public Menu getMenu(Menu parent) {
    throw new UnsupportedOperationException("This action belongs in a toolbar");
  }

  @Override
  public void dispose() {
    wizards.dispose();
  }
}

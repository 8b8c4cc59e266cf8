package org.sluice.ui.application;

import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IMenuCreator;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.sluice.ui.Icon;
import org.sluice.ui.Wizards;

/**
 * The toolbar's button for the first wizard of the welcome page, whose arrow lists every wizard.
 */
final class NewDropDown extends Action implements IMenuCreator {
  private final MenuManager wizards;

  NewDropDown(MenuManager wizards) {
    super("New", Icon.NEW.descriptor());

    this.wizards = wizards;
    setMenuCreator(this);
  }

  @Override
  public void run() {
    Wizards.open(Wizards.primary().getFirst());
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

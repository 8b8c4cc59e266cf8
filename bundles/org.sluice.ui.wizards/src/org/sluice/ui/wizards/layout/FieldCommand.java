package org.sluice.ui.wizards.layout;

import java.util.function.BooleanSupplier;
import org.eclipse.jface.action.Action;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.ui.Forms;
import org.sluice.ui.Tasks;

/** Something that a user does to the selected fields, by a button, a menu or a key. */
final class FieldCommand extends Action {
  private final BooleanSupplier possible;
  private final Runnable action;
  private @Nullable Button button;

  FieldCommand(String label, BooleanSupplier possible, Runnable action) {
    super(label);
    this.possible = possible;
    this.action = action;
  }

  void addButtonTo(Composite parent) {
    button = Forms.button(parent, getText(), this::run);
  }

  void update() {
    setEnabled(possible.getAsBoolean());
    if (button != null) {
      button.setEnabled(isEnabled());
    }
  }

  @Override
  public void run() {
    try {
      if (possible.getAsBoolean()) {
        action.run();
      }
    } catch (UnwritableException e) {
      Tasks.showFailure(removeMnemonics(getText()), e);
    }
  }
}

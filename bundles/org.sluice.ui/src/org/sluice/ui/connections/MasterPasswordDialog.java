package org.sluice.ui.connections;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PlatformUI;
import org.sluice.ui.Forms;
import org.sluice.ui.Sentences;

/** Asks for the master password of secure storage; for a new one, twice. */
final class MasterPasswordDialog extends Dialog {
  private final boolean isNew;
  private final boolean wasWrong;
  private String password = "";

  private MasterPasswordDialog(boolean isNew, boolean wasWrong) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.isNew = isNew;
    this.wasWrong = wasWrong;
  }

  /** Waits for the user, on any thread. */
  static Optional<String> ask(boolean isNew, boolean wasWrong) {
    return PlatformUI.getWorkbench()
        .getDisplay()
        .syncCall(
            () -> {
              var dialog = new MasterPasswordDialog(isNew, wasWrong);
              return dialog.open() == OK ? Optional.of(dialog.password) : Optional.<String>empty();
            });
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Secure Storage");
    var area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 2;
    Forms.paragraph(
        area,
        isNew
            ? "Choose the master password that encrypts your saved passwords. Sluice asks for it once each time it runs."
            : "Your saved passwords are locked. If you have forgotten their master password, reset secure storage under Preferences > Connections.");
    Text first = Forms.field(area, "&Master password:", SWT.PASSWORD, 1);
    Text second = isNew ? Forms.field(area, "&Repeat it:", SWT.PASSWORD, 1) : first;
    Listener check =
        _ -> {
          password = first.getText();
          getButton(OK).setEnabled(!password.isEmpty() && password.equals(second.getText()));
        };
    Stream.of(first, second).distinct().forEach(field -> field.addListener(SWT.Modify, check));
    new Sentences(area).fail(wasWrong ? "That was not the master password." : "");
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, isNew ? "Create" : "Unlock", true).setEnabled(false);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
  }
}

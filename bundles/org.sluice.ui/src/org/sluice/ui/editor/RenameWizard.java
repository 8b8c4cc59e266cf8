package org.sluice.ui.editor;

import static org.eclipse.jface.widgets.WidgetFactory.composite;
import static org.eclipse.jface.widgets.WidgetFactory.label;
import static org.eclipse.jface.widgets.WidgetFactory.text;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.ltk.ui.refactoring.RefactoringWizard;
import org.eclipse.ltk.ui.refactoring.UserInputWizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.ui.Tasks;

/** Asks for the new name. */
final class RenameWizard extends RefactoringWizard {
  private final RenameRefactoring rename;

  RenameWizard(RenameRefactoring rename) {
    super(rename, DIALOG_BASED_USER_INTERFACE | PREVIEW_EXPAND_FIRST_NODE);
    this.rename = rename;
    setDefaultPageTitle(rename.getName());
  }

  @Override
  protected void addUserInputPages() {
    addPage(new NamePage());
  }

  private final class NamePage extends UserInputWizardPage {
    NamePage() {
      super("name");
      setPageComplete(false);
    }

    @Override
    public void createControl(Composite parent) {
      Composite page =
          composite(SWT.NONE)
              .layout(GridLayoutFactory.swtDefaults().numColumns(2).create())
              .create(parent);
      label(SWT.NONE).text("New &name:").create(page);
      Text name =
          text(SWT.BORDER)
              .text(rename.oldName())
              .layoutData(GridDataFactory.fillDefaults().grab(true, false).create())
              .create(page);
      name.addModifyListener(_ -> validate(name));
      name.selectAll();
      setControl(page);
    }

    /** OK stays enabled during the check, so that a quick Enter is not lost: it checks again. */
    private void validate(Text field) {
      String newName = field.getText().strip();
      rename.setNewName(newName);
      setErrorMessage(null);
      setPageComplete(!newName.isEmpty() && !newName.equals(rename.oldName()));
      if (isPageComplete()) {
        Tasks.run(
            "Check the name",
            _ -> rename.objectionTo(newName),
            objection -> {
              if (objection.isPresent()
                  && !field.isDisposed()
                  && field.getText().strip().equals(newName)) {
                setErrorMessage(objection.get());
                setPageComplete(false);
              }
            });
      }
    }
  }
}

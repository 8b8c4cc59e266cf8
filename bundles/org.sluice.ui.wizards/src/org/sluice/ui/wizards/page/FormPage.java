package org.sluice.ui.wizards.page;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** A wizard's page that shows a form, and is complete when the form is. */
public final class FormPage<F extends Form> extends WizardPage {
  private final Function<Composite, F> maker;
  private @Nullable F form;

  public FormPage(String title, String description, Function<Composite, F> maker) {
    super(title, title, null);
    this.maker = maker;
    setDescription(description);
  }

  /** The form, which exists from when the wizard's dialog opens until it closes. */
  public F form() {
    return requireNonNull(form);
  }

  @Override
  public void createControl(Composite parent) {
    F made = maker.apply(parent);
    form = made;
    made.reportTo(this::showVerdict);
    setControl(made);
  }

  @Override
  public boolean isPageComplete() {
    return form != null && form.verdict().complete();
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      form().entered();
      form().setFocus();
      showVerdict();
    }
  }

  private void showVerdict() {
    Verdict verdict = form().verdict();
    setMessage(verdict.message().isEmpty() ? null : verdict.message(), verdict.icon());
    if (getContainer().getCurrentPage() != null) {
      getContainer().updateButtons();
    }
  }
}

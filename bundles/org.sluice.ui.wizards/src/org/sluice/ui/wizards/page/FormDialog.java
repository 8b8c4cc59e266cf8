package org.sluice.ui.wizards.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Forms;
import org.sluice.ui.Wizards;

/** A dialog that shows a form, and offers OK when the form is complete. */
public final class FormDialog<F extends Form> extends TitleAreaDialog {
  private final String title;
  private final String description;
  private final Function<Composite, F> maker;
  private final Consumer<F> accepted;
  private @Nullable F form;

  private FormDialog(
      Shell parent,
      String title,
      String description,
      Function<Composite, F> maker,
      Consumer<F> accepted) {
    super(parent);
    this.title = title;
    this.description = description;
    this.maker = maker;
    this.accepted = accepted;
    setHelpAvailable(false);
  }

  /** Waits for the user, and returns what was read from the form on OK, or nothing on Cancel. */
  public static <F extends Form, T> Optional<T> ask(
      Shell parent,
      String title,
      String description,
      Function<Composite, F> maker,
      Function<F, T> answer) {
    List<T> answers = new ArrayList<>();
    new FormDialog<>(parent, title, description, maker, form -> answers.add(answer.apply(form)))
        .open();
    return answers.stream().findFirst();
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    setTitle(title);
    var area = (Composite) super.createDialogArea(parent);
    F made = maker.apply(area);
    form = made;
    GridDataFactory.fillDefaults().grab(true, true).applyTo(made);
    return area;
  }

  @Override
  protected Button createButton(Composite bar, int id, String label, boolean isDefault) {
    return Forms.unstyled(super.createButton(bar, id, label, isDefault));
  }

  @Override
  public void create() {
    super.create();
    F made = requireNonNull(form);
    made.reportTo(this::showVerdict);
    made.entered();
    made.setFocus();
    showVerdict();
  }

  private void showVerdict() {
    Verdict verdict = requireNonNull(form).verdict();
    setMessage(verdict.message().isEmpty() ? description : verdict.message(), verdict.icon());
    getButton(OK).setEnabled(verdict.complete());
  }

  @Override
  protected void okPressed() {
    accepted.accept(requireNonNull(form));
    super.okPressed();
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Point getInitialSize() {
    return Wizards.fitted(super.getInitialSize());
  }
}

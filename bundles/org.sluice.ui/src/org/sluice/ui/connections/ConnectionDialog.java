package org.sluice.ui.connections;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.sluice.stores.connection.Profile;
import org.sluice.stores.registry.Draft;
import org.sluice.stores.registry.Draft.Keeping;
import org.sluice.ui.Question;
import org.sluice.ui.Sentences;

/** Adds or edits a connection, and tests it without saving. */
final class ConnectionDialog extends Dialog {
  private static final int TEST = IDialogConstants.CLIENT_ID;
  private static final int MESSAGE_LINES = 4;

  private final @Nullable Profile saved;
  private final List<String> otherNames;
  private final Consumer<String> done;
  private @Nullable Widgets widgets;

  private record Widgets(ConnectionForm form, Sentences message) {}

  /**
   * @param saved null for a new connection
   * @param done gets its name once it is saved
   */
  ConnectionDialog(@Nullable Profile saved, List<Profile> all, Consumer<String> done) {
    super(PlatformUI.getWorkbench().getModalDialogShellProvider());
    this.saved = saved;
    this.done = done;
    this.otherNames = all.stream().filter(each -> !each.equals(saved)).map(Profile::name).toList();
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText(saved == null ? "Add Connection" : "Edit Connection");
    var area = (Composite) super.createDialogArea(parent);
    Draft draft =
        saved == null
            ? new Draft("", DatabaseKind.POSTGRESQL.example(), "", Keeping.VAULT, "", "", "")
            : Draft.of(saved);
    boolean hasPassword = saved != null && draft.keeping() != Keeping.NO_PASSWORD;
    var form = new ConnectionForm(area, draft, hasPassword, this::validate);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(form);
    var message = new Sentences(area);
    var room = (GridData) message.getLayoutData();
    room.heightHint = convertHeightInCharsToPixels(MESSAGE_LINES);
    room.verticalAlignment = SWT.FILL;
    room.grabExcessVerticalSpace = true;
    widgets = new Widgets(form, message);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, TEST, "&Test", false);
    createButton(parent, OK, "Save", true);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
    validate();
  }

  private void validate() {
    Widgets shown = requireNonNull(widgets);
    Draft draft = shown.form().draft();
    // Another kind of database may need more rows.
    Point size = getShell().getSize();
    if (getShell().isVisible()) {
      getShell().setSize(size.x, Math.max(size.y, getShell().computeSize(size.x, SWT.DEFAULT).y));
    }
    Optional<String> problem = draft.problem(otherNames);
    getButton(OK).setEnabled(problem.isEmpty());
    getButton(TEST).setEnabled(draft.addressProblem().isEmpty());
    if (problem.isPresent() && !draft.name().isEmpty()) {
      shown.message().fail(problem.get());
    } else {
      shown
          .message()
          .inform(problem.orElse("A script names a table as \"table;DSN=" + draft.name() + ";\"."));
    }
  }

  @Override
  protected void buttonPressed(int button) {
    if (button == TEST) {
      test();
    } else {
      super.buttonPressed(button);
    }
  }

  /** An answer is dropped if the form has changed meanwhile. */
  private void test() {
    Widgets shown = requireNonNull(widgets);
    Draft draft = shown.form().draft();
    BooleanSupplier current = () -> draft.equals(shown.form().draft());
    shown.message().inform("Connecting…");
    new Question<>(
            "Test " + draft.name(),
            shown.form(),
            () -> UserConnections.test(UserConnections.REGISTRY.endpoint(draft, saved)),
            server -> {
              if (current.getAsBoolean()) {
                shown.message().inform(server);
              }
            },
            failure -> {
              if (current.getAsBoolean()) {
                shown.message().fail(failure);
              }
            })
        .schedule();
  }

  @Override
  protected void okPressed() {
    Widgets shown = requireNonNull(widgets);
    Draft draft = shown.form().draft();
    getButton(OK).setEnabled(false);
    new Question<>(
            "Save " + draft.name(),
            shown.form(),
            () -> UserConnections.change(registry -> registry.save(draft, saved)),
            _ -> {
              super.okPressed();
              done.accept(draft.name().strip());
            },
            failure -> {
              validate();
              shown.message().fail(failure);
            })
        .schedule();
  }
}

package org.sluice.ui.flows.schedule;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.schedule.Schedules;
import org.sluice.ui.Forms;
import org.sluice.ui.Installation;
import org.sluice.ui.Question;
import org.sluice.ui.Sentences;
import org.sluice.ui.Tasks;
import org.sluice.ui.TextTable;
import org.sluice.ui.Wizards;
import org.sluice.ui.files.Editors;
import org.sluice.ui.run.RunConfigurations;
import org.sluice.ui.wizards.page.Places;

/** The table of schedules, and its buttons. */
final class ScheduleList extends Composite {
  private final Schedules schedules;
  private final TextTable<Schedules.Row> table;
  private final List<Button> rowButtons;
  private final Sentences remark;

  /**
   * @param flow what Add schedules
   * @param leave closes the dialog, which would cover an editor
   */
  ScheduleList(Composite parent, Schedules schedules, @Nullable IFile flow, Runnable leave) {
    super(parent, SWT.NONE);
    this.schedules = schedules;
    GridLayoutFactory.swtDefaults().numColumns(2).margins(10, 10).applyTo(this);
    table = new TextTable<>(this);
    GridDataFactory.fillDefaults().grab(true, true).hint(100, 100).applyTo(table);
    table.addColumn("Name", row -> row.file().name());
    table.addColumn("When", Schedules.Row::timetable);
    table.addColumn("Last result", Schedules.Row::state);
    table.addColumn("Flow", Schedules.Row::flow);

    var buttons = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(buttons);
    GridDataFactory.fillDefaults().applyTo(buttons);
    Forms.button(buttons, "&Add...", () -> add(requireNonNull(flow))).setEnabled(flow != null);
    rowButtons =
        List.of(
            Forms.button(
                buttons, "Open &Log", () -> table.selected().ifPresent(row -> openLog(row, leave))),
            Forms.button(buttons, "&Remove", () -> table.selected().ifPresent(this::remove)));
    Forms.button(buttons, "Re&fresh", () -> after(() -> {}));
    remark = new Sentences(this);
    rowButtons.forEach(button -> button.setEnabled(false));
    table.onSelect(_ -> rowButtons.forEach(button -> button.setEnabled(true)));
    table.onOpen(row -> openLog(row, leave));
    after(() -> {});
  }

  /** Makes a change in the background, and then shows the list as it is. */
  private void after(Runnable change) {
    Supplier<List<Schedules.Row>> work =
        () -> {
          change.run();
          return schedules.list();
        };
    new Question<>("List the schedules", this, work, this::show, remark::fail).schedule();
  }

  private void show(List<Schedules.Row> rows) {
    table.show(rows);
    rowButtons.forEach(button -> button.setEnabled(false));
    remark.inform(rows.isEmpty() ? "Nothing is scheduled." : "");
  }

  private void add(IFile flow) {
    if (!IDE.saveAllEditors(new IResource[] {flow}, false)) {
      return;
    }
    Path path = Places.pathOf(flow);
    Tasks.run(
        "Schedule " + flow.getName(),
        _ ->
            new ScheduleForm.Start(
                path, Installation.commandLine(), RunConfigurations.variablesOf(path)),
        start -> {
          if (!isDisposed() && Wizards.open(getShell(), new AddScheduleWizard(schedules, start))) {
            after(() -> {});
          }
        });
  }

  private void remove(Schedules.Row row) {
    String name = row.file().name();
    String question = "Remove the schedule " + name + " and its logs? The flow stays.";
    if (MessageDialog.open(
            MessageDialog.QUESTION,
            getShell(),
            "Remove Schedule",
            question,
            SWT.NONE,
            "&Remove",
            IDialogConstants.CANCEL_LABEL)
        == 0) {
      after(() -> schedules.remove(name));
    }
  }

  private void openLog(Schedules.Row row, Runnable leave) {
    Path log = row.file().log();
    Consumer<Boolean> open =
        exists -> {
          if (exists) {
            leave.run();
            Editors.open(log);
          } else {
            remark.inform(row.file().name() + " has not run yet, and so has no log.");
          }
        };
    new Question<>("Find the log", this, () -> Files.exists(log), open, remark::fail).schedule();
  }
}

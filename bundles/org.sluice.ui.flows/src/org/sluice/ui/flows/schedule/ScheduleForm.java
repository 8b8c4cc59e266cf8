package org.sluice.ui.flows.schedule;

import java.nio.file.Path;
import java.util.Map;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.schedule.Schedule;
import org.sluice.flow.schedule.Schedules;
import org.sluice.ui.Forms;
import org.sluice.ui.flows.Listing;
import org.sluice.ui.run.VariableLines;
import org.sluice.ui.wizards.page.Form;
import org.sluice.ui.wizards.page.Verdict;

/** Asks when a flow is to run, and shows the entry that the scheduler will get. */
final class ScheduleForm extends Form {
  private static final int VARIABLES_HEIGHT = 60;

  private final Schedules schedules;
  private final Start start;
  private final Text name;
  private final TimetableFields timetable;
  private final Text variables;
  private final Text entry;

  /** What the form starts from. The variables are those of the flow's run configuration. */
  record Start(Path flow, Path launcher, Map<String, String> variables) {}

  ScheduleForm(Composite parent, Schedules schedules, Start start) {
    super(parent, 2);
    this.schedules = schedules;
    this.start = start;
    name = Forms.field(this, "&Name:", SWT.NONE, 1);
    name.setText(Schedule.nameFor(start.flow()));
    timetable = new TimetableFields(this, this::showEntry);
    Forms.paragraph(
        this, "&Variables, one NAME=value on each line. Only you can read where they are kept:");
    variables = new Text(this, SWT.BORDER | SWT.MULTI | SWT.V_SCROLL);
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(SWT.DEFAULT, VARIABLES_HEIGHT)
        .applyTo(variables);
    variables.setText(VariableLines.of(start.variables()).text());
    variables.addTraverseListener(event -> event.doit |= event.detail == SWT.TRAVERSE_TAB_NEXT);
    entry = Listing.create(this, "The &entry for the scheduler:");
    name.addModifyListener(_ -> showEntry());
    showEntry();
  }

  private void showEntry() {
    try {
      entry.setText(schedules.entry(schedule()));
    } catch (IllegalArgumentException | JobFailure _) {
      entry.setText(""); // The verdict says why.
    }
  }

  @Override
  public Verdict verdict() {
    return Verdict.of(new VariableLines(variables.getText()).problem())
        .and(this::verdictOnSchedule);
  }

  private Verdict verdictOnSchedule() {
    try {
      Schedule schedule = schedule();
      schedules.entry(schedule);
      return schedules.leftBehind(schedule).stream()
          .findFirst()
          .map(
              left ->
                  Verdict.warning(
                      left + " is set here, but a scheduled run has it only if you list it."))
          .orElse(Verdict.FINE);
    } catch (IllegalArgumentException | JobFailure mistake) {
      String clause = String.valueOf(mistake.getMessage());
      return Verdict.wrong(Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".");
    }
  }

  /** Once the verdict is complete. */
  Schedule schedule() {
    return schedules.draft(
        name.getText().strip(),
        start.flow(),
        timetable.value(),
        start.launcher(),
        new VariableLines(variables.getText()).variables());
  }
}

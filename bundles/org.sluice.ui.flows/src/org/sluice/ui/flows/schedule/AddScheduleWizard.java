package org.sluice.ui.flows.schedule;

import java.io.File;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.graphics.Point;
import org.sluice.engine.failure.JobFailure;
import org.sluice.flow.edit.FlowPaths;
import org.sluice.flow.schedule.Schedule;
import org.sluice.flow.schedule.Schedules;
import org.sluice.ui.flows.Waiting;
import org.sluice.ui.wizards.page.FormPage;

/** Adds a schedule. No server is contacted, and the scheduler is not changed, before Finish. */
final class AddScheduleWizard extends Wizard {
  private static final Point SIZE = new Point(760, 640);
  private static final int MOST_SHOWN = 8;

  private final Schedules schedules;
  private final FormPage<ScheduleForm> page;

  AddScheduleWizard(Schedules schedules, ScheduleForm.Start start) {
    this.schedules = schedules;
    setWindowTitle("Add Schedule");
    setNeedsProgressMonitor(true);
    page =
        new FormPage<>(
            "Schedule " + start.flow().getFileName(),
            "Finish first checks that its variables, keys and connections will be there.",
            parent -> new ScheduleForm(parent, schedules, start));
    addPage(page);
  }

  @Override
  public Point getMinimumWizardSize() {
    return SIZE;
  }

  @Override
  public boolean performFinish() {
    Schedule schedule = page.form().schedule();
    return Waiting.succeeds(page, "Checking " + schedule.flow().getFileName(), () -> add(schedule));
  }

  private void add(Schedule schedule) {
    schedules.requireFree(schedule.name());
    List<String> obstacles = schedules.obstacles(schedule);
    if (!obstacles.isEmpty()) {
      String found = obstacles.stream().limit(MOST_SHOWN).collect(Collectors.joining("\n"));
      throw new JobFailure(
          "The flow would not run from the scheduler:\n\n"
              + found.replace(FlowPaths.folderOf(schedule.flow()) + File.separator, "")
              + "\n\nIt gets only the variables that you list, and no password from secure storage.");
    }
    schedules.add(schedule);
  }
}

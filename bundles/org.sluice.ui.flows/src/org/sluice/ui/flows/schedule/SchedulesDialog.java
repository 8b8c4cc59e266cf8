package org.sluice.ui.flows.schedule;

import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.TitleAreaDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;
import org.sluice.flow.schedule.Schedules;
import org.sluice.ui.CommandHandler;
import org.sluice.ui.Tasks;
import org.sluice.ui.flows.FlowHandler;

/** Lists the user's schedules with their last results, and adds and removes them. */
public final class SchedulesDialog extends TitleAreaDialog {
  private static final Point SIZE = new Point(900, 440);

  private final Schedules schedules = Schedules.ofThisUser();
  private final @Nullable IFile flow;

  /** Schedule, which lists even when there is no flow to add. */
  public static final class Handler extends CommandHandler {
    @Override
    protected void run(ExecutionEvent event) {
      new SchedulesDialog(FlowHandler.currentFlow(event).orElse(null)).open();
    }
  }

  private SchedulesDialog(@Nullable IFile flow) {
    super(Tasks.shell());
    this.flow = flow;
    setHelpAvailable(false);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Schedule");
    setTitle("Schedules");
    setMessage(
        flow == null
            ? "To add a schedule, first select its flow in the Project Explorer."
            : "The system runs these flows, also when the workbench is closed. Choose Add for "
                + flow.getName()
                + ".");

    var area = (Composite) super.createDialogArea(parent);
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .applyTo(new ScheduleList(area, schedules, flow, this::close));
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, CANCEL, IDialogConstants.CLOSE_LABEL, true);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Point getInitialSize() {
    return SIZE;
  }
}

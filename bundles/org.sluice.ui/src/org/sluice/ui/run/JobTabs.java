package org.sluice.ui.run;

import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.sluice.ui.Icon;

/** The tabs of a job in the Run Configurations dialog. */
public final class JobTabs extends AbstractLaunchConfigurationTabGroup {
  @Override
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    setTabs(
        new RunTab<>("Job", Icon.SCRIPT, JobForm::new),
        new RunTab<>("Spark", Icon.CLUSTER, SparkForm::new));
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy stored) {
    if (DebugUITools.getSelectedResource() instanceof IFile script) {
      RunConfiguration.of(script).write(stored);
    }
  }
}

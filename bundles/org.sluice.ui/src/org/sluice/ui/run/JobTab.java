package org.sluice.ui.run;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Icon;

/** Joins the {@link JobForm} to the Run Configurations dialog. */
final class JobTab extends AbstractLaunchConfigurationTab {
  private @Nullable JobForm form;

  @Override
  public String getName() {
    return "Job";
  }

  @Override
  public Image getImage() {
    return Icon.SCRIPT.image();
  }

  @Override
  public void createControl(Composite parent) {
    form = new JobForm(parent, this::updateLaunchConfigurationDialog);
    setControl(form);
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy stored) {
    if (DebugUITools.getSelectedResource() instanceof IFile script) {
      RunConfiguration.of(script).write(stored);
    }
  }

  @Override
  public void initializeFrom(ILaunchConfiguration stored) {
    try {
      requireNonNull(form).show(RunConfiguration.read(stored));
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
    }
  }

  @Override
  public void performApply(ILaunchConfigurationWorkingCopy stored) {
    requireNonNull(form).configuration().write(stored);
  }

  @Override
  public boolean isValid(ILaunchConfiguration stored) {
    Optional<String> problem = requireNonNull(form).problem();
    setErrorMessage(problem.orElse(null));
    return problem.isEmpty();
  }
}

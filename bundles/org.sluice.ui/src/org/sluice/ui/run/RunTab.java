package org.sluice.ui.run;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTab;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Icon;

/** Joins a form to the Run Configurations dialog. */
final class RunTab<F extends Composite & RunTab.Form> extends AbstractLaunchConfigurationTab {
  private final String name;
  private final Icon icon;
  private final BiFunction<Composite, Runnable, F> maker;
  private @Nullable F form;

  /** Edits its own part of a launch configuration. */
  interface Form {
    void show(ILaunchConfiguration stored) throws CoreException;

    void save(ILaunchConfigurationWorkingCopy stored);

    /** Says what must be changed before the job can run. */
    Optional<String> problem();
  }

  /** The maker takes the form's parent, and what to call when it is edited. */
  RunTab(String name, Icon icon, BiFunction<Composite, Runnable, F> maker) {
    this.name = name;
    this.icon = icon;
    this.maker = maker;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public Image getImage() {
    return icon.image();
  }

  @Override
  public void createControl(Composite parent) {
    form = maker.apply(parent, this::updateLaunchConfigurationDialog);
    setControl(form);
  }

  /** {@link JobTabs} sets them. */
  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy stored) {}

  @Override
  public void initializeFrom(ILaunchConfiguration stored) {
    try {
      requireNonNull(form).show(stored);
    } catch (CoreException e) {
      setErrorMessage(e.getMessage());
    }
  }

  @Override
  public void performApply(ILaunchConfigurationWorkingCopy stored) {
    requireNonNull(form).save(stored);
  }

  @Override
  public boolean isValid(ILaunchConfiguration stored) {
    Optional<String> problem = requireNonNull(form).problem();
    setErrorMessage(problem.orElse(null));
    return problem.isEmpty();
  }
}

package org.sluice.ui.welcome;

import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;
import org.sluice.ui.Icon;

/** Stands for the welcome page, which has no file. */
final class WelcomeInput extends PlatformObject implements IEditorInput {
  static final WelcomeInput INSTANCE = new WelcomeInput();

  private WelcomeInput() {}

  @Override
  public String getName() {
    return "Welcome";
  }

  @Override
  public String getToolTipText() {
    return "Welcome to Sluice";
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icon.LOGO.descriptor();
  }

  @Override
  public boolean exists() {
    return false;
  }

  @Override
  public @Nullable IPersistableElement getPersistable() {
    return null;
  }
}

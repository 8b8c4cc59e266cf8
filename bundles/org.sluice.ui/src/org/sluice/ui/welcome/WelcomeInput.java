package org.sluice.ui.welcome;

import org.eclipse.jface.resource.ImageDescriptor;
import org.sluice.ui.Icon;
import org.sluice.ui.files.FilelessInput;

/** Stands for the welcome page, which has no file. */
final class WelcomeInput implements FilelessInput {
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
}

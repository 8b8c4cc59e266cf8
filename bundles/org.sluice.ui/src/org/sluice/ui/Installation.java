package org.sluice.ui;

import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;

/** The parts of Sluice that lie outside the workbench. The launcher says where they are. */
public final class Installation {
  private Installation() {}

  public static Path commandLine() throws CoreException {
    return home().resolve(Platform.OS.isWindows() ? "sluice.bat" : "sluice");
  }

  public static Path examples() throws CoreException {
    return home().resolve("examples");
  }

  public static Path home() throws CoreException {
    String home = System.getProperty("sluice.home");
    if (home == null) {
      throw new CoreException(
          Status.error("Sluice's own folder is unknown. Start with \"sluice workbench\"."));
    }
    return Path.of(home);
  }
}

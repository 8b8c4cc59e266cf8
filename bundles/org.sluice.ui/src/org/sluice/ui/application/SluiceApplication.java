package org.sluice.ui.application;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** Runs the workbench. The launcher starts it again when it exits with {@link #EXIT_RESTART}. */
public final class SluiceApplication implements IApplication {
  private static final Integer EXIT_FAILED = 1;

  @Override
  public Object start(IApplicationContext context) {
    Display display = PlatformUI.createDisplay();
    Location workspace = Platform.getInstanceLocation();
    try {
      if (!lock(workspace)) {
        return EXIT_FAILED;
      }
      var advisor = new SluiceWorkbenchAdvisor(filesToOpen(context));
      int result = PlatformUI.createAndRunWorkbench(display, advisor);
      // These arguments are meant for a native launcher, and would only be printed.
      System.clearProperty(IApplicationContext.EXIT_DATA_PROPERTY);
      return result == PlatformUI.RETURN_RESTART ? EXIT_RESTART : EXIT_OK;
    } finally {
      display.dispose();
      workspace.release();
    }
  }

  private static boolean lock(Location workspace) {
    // Without -data, asking for the URL is what sets the default, and only then can it be locked.
    String folder = workspace.getURL().getPath();
    String problem;
    try {
      if (workspace.lock()) {
        return true;
      }
      problem = "is open in another Sluice window. Use File > Open File there";
    } catch (IOException _) {
      problem = "cannot be written to. Make it writable";
    }
    String message =
        "The workspace %s %s, or choose another folder with -data.".formatted(folder, problem);
    MessageDialog.openError(null, "Sluice", message);
    return false;
  }

  /** The platform has taken {@code -data}; any other option belongs to it too, with its value. */
  private static List<Path> filesToOpen(IApplicationContext context) {
    var arguments = (String[]) context.getArguments().get(IApplicationContext.APPLICATION_ARGS);
    return Arrays.stream(arguments)
        .takeWhile(argument -> !argument.startsWith("-"))
        .map(argument -> Path.of(argument).toAbsolutePath().normalize())
        .toList();
  }

  @Override
  public void stop() {
    if (PlatformUI.isWorkbenchRunning()) {
      IWorkbench workbench = PlatformUI.getWorkbench();
      workbench.getDisplay().syncExec(workbench::close);
    }
  }
}

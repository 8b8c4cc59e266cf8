package org.sluice.ui.wizards.page;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;
import org.sluice.engine.failure.JobFailure;
import org.sluice.ui.Tasks;

/** Background work that the user waits for, with progress and a way to cancel if it takes long. */
public final class Waiting {
  private Waiting() {}

  /** Empty if it was cancelled, or failed; a dialog with this title then has said why. */
  public static <T> Optional<T> call(String title, Tasks.Work<T> work) {
    List<T> results = new ArrayList<>();
    try {
      PlatformUI.getWorkbench()
          .getProgressService()
          .busyCursorWhile(
              monitor -> {
                try {
                  results.add(work.run(monitor));
                } catch (CoreException | IOException e) {
                  throw new InvocationTargetException(e);
                }
              });
    } catch (InterruptedException _) {
      return Optional.empty();
    } catch (InvocationTargetException e) {
      MessageDialog.openError(Tasks.shell(), title, reasonFor(requireNonNull(e.getCause())));
    }
    return results.stream().findFirst();
  }

  private static String reasonFor(Throwable failure) {
    return switch (failure) {
      case IOException e -> "The file cannot be written: " + e.getMessage();
      case CoreException _, JobFailure _ -> String.valueOf(failure.getMessage());
      default -> throw new IllegalStateException(failure);
    };
  }
}

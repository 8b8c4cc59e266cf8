package org.sluice.ui;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;

/** A command that has no result, and tells the user in a sentence if it fails. */
public abstract class CommandHandler extends AbstractHandler {
  protected abstract void run(ExecutionEvent event) throws CoreException;

  @Override
  public final @Nullable Object execute(ExecutionEvent event) {
    try {
      run(event);
    } catch (CoreException e) {
      Tasks.showFailure("Sluice", e);
    }
    return null;
  }
}

package org.sluice.ui.run;

import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.console.ConsoleColorProvider;
import org.eclipse.swt.graphics.Color;

/** Keeps standard error from being red: the summary of a good run goes there too. */
public final class ConsoleColors extends ConsoleColorProvider {
  @Override
  public Color getColor(String stream) {
    return super.getColor(IDebugUIConstants.ID_STANDARD_OUTPUT_STREAM);
  }
}

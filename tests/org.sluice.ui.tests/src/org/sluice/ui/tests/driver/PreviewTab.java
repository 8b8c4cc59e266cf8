package org.sluice.ui.tests.driver;

import java.util.List;
import org.eclipse.ui.IWorkbenchPage;

/** The Preview view. */
public final class PreviewTab {
  private PreviewTab() {}

  /** Keeps the view in front while it waits, as the Console of a run pushes it back. */
  public static void awaitColumn(String heading, String... cells) {
    Ui.awaitEqual(
        List.of(cells),
        () -> {
          Ui.page().showView("org.sluice.ui.preview", null, IWorkbenchPage.VIEW_VISIBLE);
          return Widgets.column(heading);
        });
  }
}

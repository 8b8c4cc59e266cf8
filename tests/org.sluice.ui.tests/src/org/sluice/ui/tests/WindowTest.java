package org.sluice.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.Test;

class WindowTest {
  @Test
  void opensInTheSluicePerspective() {
    var page = PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
    assertEquals("Sluice", page.getPerspective().getLabel());
  }
}

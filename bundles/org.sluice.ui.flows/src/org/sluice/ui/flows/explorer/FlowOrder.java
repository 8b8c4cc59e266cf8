package org.sluice.ui.flows.explorer;

import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerComparator;

/**
 * Keeps a flow's rows in the order in which they run, where the Project Explorer would sort them.
 */
public final class FlowOrder extends ViewerComparator {
  @Override
  public int compare(Viewer viewer, Object one, Object other) {
    return 0;
  }
}

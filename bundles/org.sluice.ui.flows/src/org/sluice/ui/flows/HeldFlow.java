package org.sluice.ui.flows;

import java.util.List;
import org.sluice.flow.model.flow.Batch;

/** An editor that holds a flow in memory, whose paths must follow files that move. */
public interface HeldFlow {
  /** The flow as it is being edited, and any copy by which the editor knows its file. */
  List<Batch> versions();
}

package org.sluice.flow.run;

import org.jspecify.annotations.Nullable;
import org.sluice.flow.edit.Task;

/**
 * A step, apart from the model that an editor may be changing.
 *
 * @param onFailure what runs if it fails
 */
public record PlannedStep(String id, String label, Task task, @Nullable PlannedStep onFailure) {}

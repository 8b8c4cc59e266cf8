package org.sluice.lang.compile;

import java.util.List;
import org.sluice.engine.plan.Item;
import org.sluice.engine.plan.Job;
import org.sluice.lang.diagnostic.Diagnostic;
import org.sluice.lang.leak.Exposure;
import org.sluice.lang.structure.Sections;

/**
 * A job as far as it could be compiled, for tools that show a script while it is being written.
 *
 * @param job has an input and an output for each such section, but lacks whatever has an error, so
 *     it must never be run
 * @param record the fields that the action and the outputs see
 * @param leaks an error for each place where a personal value reaches a target
 */
public record Sketch(
    Sections sections, Job job, List<Column> record, Exposure exposure, List<Diagnostic> leaks) {
  /**
   * A field of the record.
   *
   * @param reference its name, after its alias where the other side of a join has that name too
   */
  public record Column(String reference, Item.Placed placed) {}
}

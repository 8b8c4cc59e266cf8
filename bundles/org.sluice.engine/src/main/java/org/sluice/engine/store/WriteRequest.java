package org.sluice.engine.store;

import java.util.List;
import org.sluice.engine.plan.Output;

/**
 * One output section for a store.
 *
 * @param sources the tables and collections that the job reads, open already
 * @param keepsEveryRecord whether the section gets each record of the job's one source once
 */
public record WriteRequest(
    Output output,
    List<TargetColumn> columns,
    List<RecordSource> sources,
    boolean keepsEveryRecord) {
  public WriteRequest {
    columns = List.copyOf(columns);
    sources = List.copyOf(sources);
  }
}

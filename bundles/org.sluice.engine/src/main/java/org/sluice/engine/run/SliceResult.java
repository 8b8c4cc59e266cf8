package org.sluice.engine.run;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.pipeline.RunCounts;
import org.sluice.engine.read.SharedHeader;
import org.sluice.engine.work.Legacy;

/**
 * What one attempt at a slice of a run did.
 *
 * @param parts the files that it wrote, by the names of their targets
 * @param rejects the file of its bad records, if it had any
 * @param header that of a CSV file whose lines go to an output as they are
 * @param full whether its input has collected its last record
 * @param failure the message with which it stopped; null if it did not
 */
public record SliceResult(
    RunCounts counts,
    Legacy legacy,
    Map<String, String> parts,
    @Nullable String rejects,
    SharedHeader.@Nullable Header header,
    List<String> notes,
    List<String> remarks,
    boolean full,
    @Nullable String failure)
    implements Serializable {
  /** The failure and the legacy may hold values of the data. */
  @Override
  public String toString() {
    return "the result of a slice";
  }
}

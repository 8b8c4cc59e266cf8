package org.sluice.engine.pipeline;

import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.read.InputFiles;

/**
 * What a pipeline did. Those of the slices of a run add up to the run's.
 *
 * @param duplicates the records that the sort dropped for their keys
 * @param remarks for each thing that the summary reports, how many values it happened to
 */
public record RunCounts(
    List<SectionCounts> inputs,
    SectionCounts inrec,
    List<SectionCounts> outputs,
    long duplicates,
    JoinResult joined,
    Map<String, Long> remarks)
    implements Serializable {
  public RunCounts plus(RunCounts later, Job job) {
    var allRemarks = new HashMap<>(remarks);
    later.remarks.forEach((remark, count) -> allRemarks.merge(remark, count, Long::sum));
    return new RunCounts(
        IntStream.range(0, inputs.size())
            .mapToObj(i -> plus(job.inputs().get(i), inputs.get(i), later.inputs.get(i)))
            .toList(),
        inrec.plus(later.inrec, List.of()),
        IntStream.range(0, outputs.size())
            .mapToObj(i -> outputs.get(i).plus(later.outputs.get(i), List.of()))
            .toList(),
        duplicates + later.duplicates,
        joined.plus(later.joined),
        allRemarks);
  }

  private static SectionCounts plus(Input input, SectionCounts earlier, SectionCounts later) {
    List<String> all =
        Stream.concat(earlier.remarks().stream(), later.remarks().stream()).distinct().toList();
    return earlier.plus(later, input.store() == null ? InputFiles.asOfOneReading(all) : all);
  }
}

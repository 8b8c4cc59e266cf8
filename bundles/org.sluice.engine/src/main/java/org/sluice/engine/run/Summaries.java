package org.sluice.engine.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.join.JoinCounts;
import org.sluice.engine.pipeline.JoinResult;
import org.sluice.engine.pipeline.RunCounts;
import org.sluice.engine.pipeline.SectionCounts;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.resource.Resources;

/** Adds up what a finished pipeline did. */
final class Summaries {
  private Summaries() {}

  /** Also fails the job if a section has rejected more than it may. */
  static Summary of(
      Job job, RunCounts counts, Resources run, TargetDelivery delivery, Duration time) {
    var sections = new ArrayList<Summary.Section>();
    var remarks = new ArrayList<String>();

    for (int i = 0; i < job.inputs().size(); i++) {
      Input input = job.inputs().get(i);

      String name = String.join(", ", input.paths());
      sections.add(
          section(
              Summary.Role.INPUT, name, counts.inputs().get(i), false, input.rejects(), delivery));
      counts.inputs().get(i).remarks().forEach(remark -> remarks.add(placed(name, remark)));
    }
    if (job.action() instanceof Action.Join join) {
      JoinResult result = counts.joined();
      sections.add(section(join, result));
      remarks.add(matches(job, join, result.found()));
    }
    if (job.inrec() != null && !job.inrec().filters().isEmpty()) {
      sections.add(section(Summary.Role.INREC, "", counts.inrec(), false, null, delivery));
    }
    for (int i = 0; i < job.outputs().size(); i++) {
      Output output = job.outputs().get(i);
      sections.add(
          section(
              Summary.Role.OUTPUT,
              output.path(),
              counts.outputs().get(i),
              output.aggregation().isSummary(),
              output.rejects(),
              delivery));
    }
    new TreeMap<>(counts.remarks())
        .forEach(
            (remark, count) ->
                remarks.add(remark + " (" + count + (count == 1 ? " value)" : " values)")));
    remarks.addAll(run.remarks());
    return new Summary(sections, counts.duplicates(), remarks, time);
  }

  /** A remark on one line names its file itself. */
  private static String placed(String input, String remark) {
    return remark.startsWith(input + ":") ? remark : input + ": " + remark;
  }

  private static Summary.Section section(Action.Join join, JoinResult result) {
    long kept = result.found().rows(join.kept());
    return new Summary.Section(
        Summary.Role.JOIN,
        "",
        result.found().rows() - kept,
        result.rejected(),
        kept - result.rejected(),
        null,
        null);
  }

  private static String matches(Job job, Action.Join join, JoinCounts found) {
    return "the join found "
        + Summary.count(found.pairs())
        + (found.pairs() == 1 ? " pair" : " pairs")
        + ", and no match for "
        + Summary.count(found.unmatchedLeft())
        + " of "
        + job.inputs().get(join.left()).alias()
        + " and "
        + Summary.count(found.unmatchedRight())
        + " of "
        + job.inputs().get(join.right()).alias();
  }

  private static Summary.Section section(
      Summary.Role role,
      String name,
      SectionCounts counts,
      boolean summary,
      @Nullable Rejects rejects,
      TargetDelivery delivery) {
    if (rejects != null) {
      delivery.rejects(rejects).checkShare(counts.filtered() + counts.rejected() + counts.passed());
    }
    String rejectPath = rejects == null ? null : rejects.path();
    return new Summary.Section(
        role,
        name,
        counts.filtered() + counts.skipped(),
        counts.rejected(),
        counts.passed(),
        summary ? counts.lines() : null,
        rejectPath);
  }
}

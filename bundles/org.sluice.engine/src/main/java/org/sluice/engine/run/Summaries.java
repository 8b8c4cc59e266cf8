package org.sluice.engine.run;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.join.JoinCounts;
import org.sluice.engine.pipeline.JoinResult;
import org.sluice.engine.pipeline.Pipeline;
import org.sluice.engine.pipeline.SharedSections;
import org.sluice.engine.plan.Action;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.Output;
import org.sluice.engine.plan.Rejects;
import org.sluice.engine.read.InputRecords;
import org.sluice.engine.section.SectionState;

/** Adds up what a finished pipeline did. */
final class Summaries {
  private Summaries() {}

  /** Also fails the job if a section has rejected more than it may. */
  static Summary of(Job job, Pipeline pipeline, TargetDelivery delivery, Duration time) {
    var sections = new ArrayList<Summary.Section>();
    var remarks = new ArrayList<String>();
    SharedSections shared = pipeline.sections();
    for (int i = 0; i < job.inputs().size(); i++) {
      Input input = job.inputs().get(i);
      InputRecords files = pipeline.inputs().get(i);
      String name = String.join(", ", input.paths());
      sections.add(
          section(
              Summary.Role.INPUT,
              name,
              shared.inputs().get(i),
              files.skipped(),
              input.rejects(),
              delivery));
      files.remarks().forEach(remark -> remarks.add(name + ": " + remark));
    }
    if (job.action() instanceof Action.Join join) {
      JoinResult result = requireNonNull(pipeline.joined());
      sections.add(section(join, result));
      remarks.add(matches(job, join, result.found()));
    }
    if (shared.context().inrec() != null && !requireNonNull(job.inrec()).filters().isEmpty()) {
      sections.add(section(Summary.Role.INREC, "", shared.context().inrec(), 0, null, delivery));
    }
    for (int i = 0; i < job.outputs().size(); i++) {
      Output output = job.outputs().get(i);
      sections.add(
          section(
              Summary.Role.OUTPUT,
              output.path(),
              shared.outputs().get(i),
              0,
              output.rejects(),
              delivery));
    }
    new TreeMap<>(shared.context().remarks())
        .forEach(
            (remark, count) ->
                remarks.add(remark + " (" + count + (count == 1 ? " value)" : " values)")));
    remarks.addAll(shared.context().resources().remarks());
    return new Summary(sections, pipeline.duplicates(), remarks, time);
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
      SectionState state,
      long skipped,
      @Nullable Rejects rejects,
      TargetDelivery delivery) {
    if (rejects != null) {
      delivery.rejects(rejects).checkShare(state.filtered() + state.rejected() + state.passed());
    }
    String rejectPath = rejects == null ? null : rejects.path();
    return new Summary.Section(
        role,
        name,
        state.filtered() + skipped,
        state.rejected(),
        state.passed(),
        state.lines() == null ? null : state.lines().passed(),
        rejectPath);
  }
}

package org.sluice.engine.section;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Partners;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.eval.Lineage;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.TextFormat;
import org.sluice.engine.resource.Resources;

/**
 * What every section of a run shares.
 *
 * @param files by their index in a record's origin
 * @param inrec null in a job without that section
 * @param hasRejects whether any section may drop a bad record and go on
 * @param remarks for each thing that the summary reports, how many values it happened to
 */
public record RunContext(
    Job job,
    Lineage lineage,
    Resources resources,
    List<SourceFile> files,
    @Nullable SectionState inrec,
    boolean hasRejects,
    Observer observer,
    Map<String, Long> remarks) {

  /** A file, and the input section that reads it. */
  public record SourceFile(String name, TextFormat format, SectionState input) {}

  /** For example {@code in.csv:3}. */
  public String placeOf(long origin) {
    return fileOf(origin).name() + ":" + Batch.lineOf(origin);
  }

  SourceFile fileOf(long origin) {
    return files.get(Batch.fileOf(origin));
  }

  /**
   * The origin of a row's bad record. In a pair, that is the left one unless the field is the right
   * one's.
   */
  long culprit(Batch batch, int row, Fault fault) {
    long partner = batch.partners().origin(row);
    boolean ofPartner =
        partner != Partners.ALONE
            && fault.stored() != null
            && fileOf(partner).input().rules().own().contains(fault.stored().id());
    return ofPartner ? partner : batch.origin(row);
  }

  String describe(Batch batch, int row, Fault fault) {
    long partner = batch.partners().origin(row);
    String other =
        partner != Partners.ALONE && fault.stored() == null ? " with " + placeOf(partner) : "";
    long culprit = culprit(batch, row, fault);
    long number = Batch.numberOf(culprit);
    String which = number > 1 ? " (record " + number + " of the line)" : "";
    return placeOf(culprit) + other + ": " + fault.message() + which;
  }
}

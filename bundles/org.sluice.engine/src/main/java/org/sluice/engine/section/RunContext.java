package org.sluice.engine.section;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.eval.Lineage;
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
    Lineage lineage,
    Resources resources,
    List<SourceFile> files,
    @Nullable SectionState inrec,
    boolean hasRejects,
    Observer observer,
    Map<String, Long> remarks) {

  /** A file, and the input section that reads it. */
  public record SourceFile(String name, TextFormat format, SectionState input) {}

  SourceFile fileOf(Batch batch, int row) {
    return files.get(batch.file(row));
  }

  String describe(Batch batch, int row, Fault fault) {
    return fileOf(batch, row).name() + ":" + batch.line(row) + ": " + fault.message();
  }
}

package org.sluice.engine.pipeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Job;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.section.SummaryLines;
import org.sluice.engine.work.Crew;
import org.sluice.engine.work.Ticket;

/** One thread's output sections, with the lines that they make. */
final class Outputs {
  private final List<Section> sections = new ArrayList<>();
  private final List<SummaryLines> summaries = new ArrayList<>();
  private final List<Delivery.Written> written = new ArrayList<>();
  private final Stage stage;

  Outputs(Job job, SharedSections shared, Columns record, RejectQueue rejects, Batch batch) {
    this(job, shared, Stage.Kind.OUTPUTS, record, rejects, batch);
  }

  Outputs(
      Job job,
      SharedSections shared,
      Stage.Kind kind,
      Columns record,
      RejectQueue rejects,
      Batch batch) {
    for (int i = 0; i < job.outputs().size(); i++) {
      var section = new Section(shared.context(), shared.outputs(kind).get(i), kind, record, batch);
      sections.add(section);
      if (!job.outputs().get(i).aggregation().isSummary()) {
        write(shared, i, section, record);
      } else if (kind != Stage.Kind.SCREEN && kind != Stage.Kind.BEFORE_FOLD) {
        summaries.add(new SummaryLines(shared.context(), section));
        write(shared, i, summaries.getLast().section(), section.aggregator());
      }
    }
    stage = new Stage(shared.context(), kind, sections, rejects);
  }

  /** Delivers the summary lines that are due after the job's last record. */
  static void finish(Job job, SharedSections shared, Crew crew) {
    if (job.outputs().stream().noneMatch(output -> output.aggregation().isSummary())) {
      return;
    }
    var batch = new Batch();
    Columns none = _ -> new Texts();
    var outputs = new Outputs(job, shared, none, shared.rejectQueue(batch, none), batch);
    Consumer<Ticket> deliver = shared.delivery().wire(outputs.written(), batch);
    crew.runEach(
        1,
        _ ->
            (ticket, _) -> {
              outputs.summaries.forEach(summary -> summary.finish(ticket));
              deliver.accept(ticket);
            });
  }

  List<Delivery.Written> written() {
    return written;
  }

  /** Those that get the records. */
  List<Section> sections() {
    return sections;
  }

  boolean ignoreOrder() {
    return sections.stream().allMatch(Section::ignoresOrder);
  }

  boolean canFail() {
    return !summaries.isEmpty() || sections.stream().anyMatch(Section::canFail);
  }

  /** Returns the rows that their input did not reject. */
  Rows run(Ticket ticket, Rows rows) {
    stage.run(ticket, rows);
    for (SummaryLines summary : summaries) {
      summary.run(ticket);
    }
    return stage.live();
  }

  private void write(SharedSections shared, int output, Section section, Columns record) {
    Texts lines = section.compute(shared.delivery().records(output, section.scope(), record));
    written.add(new Delivery.Written(lines, section.rows(), section));
  }
}

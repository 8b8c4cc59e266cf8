package org.sluice.engine.pipeline;

import java.util.ArrayList;
import java.util.List;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.batch.Texts;
import org.sluice.engine.plan.Job;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;
import org.sluice.engine.work.Ticket;

/** One thread's output sections, with the lines that they make. */
final class Outputs {
  private final List<Section> sections = new ArrayList<>();
  private final List<Delivery.Written> written = new ArrayList<>();
  private final Stage stage;

  Outputs(Job job, Sections shared, Columns record, RejectQueue rejects, Batch batch) {
    this(job, shared, Stage.Kind.OUTPUTS, record, rejects, batch);
  }

  Outputs(
      Job job, Sections shared, Stage.Kind kind, Columns record, RejectQueue rejects, Batch batch) {
    for (int i = 0; i < job.outputs().size(); i++) {
      var section = new Section(shared.context(), shared.outputs(kind).get(i), record, batch);
      Texts lines = section.compute(shared.delivery().records(i, section.scope(), record));
      sections.add(section);
      written.add(new Delivery.Written(lines, section.rows(), section));
    }
    stage = new Stage(shared.context(), kind, sections, rejects);
  }

  List<Delivery.Written> written() {
    return written;
  }

  boolean ignoreOrder() {
    return sections.stream().allMatch(Section::ignoresOrder);
  }

  boolean canFail() {
    return sections.stream().anyMatch(Section::canFail);
  }

  /** Returns the rows that their input did not reject. */
  Rows run(Ticket ticket, Rows rows) {
    stage.run(ticket, rows);
    return stage.live();
  }
}

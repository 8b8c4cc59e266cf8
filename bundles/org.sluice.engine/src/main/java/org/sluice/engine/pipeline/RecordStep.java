package org.sluice.engine.pipeline;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Columns;
import org.sluice.engine.section.RejectQueue;
import org.sluice.engine.section.RunContext;
import org.sluice.engine.section.Section;
import org.sluice.engine.section.Stage;

/** One thread's {@code /INREC}. */
record RecordStep(Section section, Stage stage) {

  /** Null in a job without one. */
  static @Nullable RecordStep of(
      RunContext context, Columns upstream, RejectQueue rejects, Batch batch) {
    if (context.inrec() == null) {
      return null;
    }
    var section = new Section(context, context.inrec(), upstream, batch);
    return new RecordStep(section, new Stage(context, Stage.Kind.INREC, List.of(section), rejects));
  }
}

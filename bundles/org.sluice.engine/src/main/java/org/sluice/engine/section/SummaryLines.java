package org.sluice.engine.section;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.sluice.engine.aggregate.Aggregator;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.work.Ticket;

/** One thread's lines of an output that writes summaries: a section whose records are groups. */
public final class SummaryLines {
  private static final Faults NONE = new Faults();

  private final RunContext context;
  private final SectionState state;
  private final Aggregator aggregator;
  private final Section section;

  /** The records are those of the output's own section. */
  public SummaryLines(RunContext context, Section records) {
    this.context = context;
    this.state = records.state();
    this.aggregator = records.aggregator();
    this.section =
        new Section(context, requireNonNull(state.lines()), aggregator, aggregator.groups());
  }

  public Section section() {
    return section;
  }

  /** Makes the lines of the groups that a batch has ended. */
  public void run(Ticket ticket) {
    aggregator.fillGroups();
    Batch groups = aggregator.groups();
    section.begin(ticket, groups.rows());
    section.run(ticket, groups.rows(), groups.size(), NONE);
    if (!section.faults().isEmpty()) {
      Map.Entry<Integer, Fault> first = section.faults().byRow().firstEntry();
      String cause = first.getValue().message();
      boolean ofNothing = groups.origin(first.getKey()) == 0;
      throw new JobFailure(
          ofNothing
              ? cause + ", in a summary line of no records"
              : context.describe(
                  groups, first.getKey(), new Fault(cause + ", in a summary line", false)));
    }

    section.commit(groups.rows(), Stage.Kind.OUTPUTS);
  }

  /** Makes the line that is due after the last record. */
  public void finish(Ticket ticket) {
    aggregator.finish(state.standing().take(ticket));
    run(ticket);
  }
}

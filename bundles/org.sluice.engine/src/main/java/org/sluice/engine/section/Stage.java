package org.sluice.engine.section;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.batch.Batch;
import org.sluice.engine.batch.Partners;
import org.sluice.engine.batch.Rows;
import org.sluice.engine.eval.Fault;
import org.sluice.engine.eval.Faults;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.work.Ticket;

/**
 * Sections that get the same records, on one thread. When one finds a bad record that can be
 * rejected, they run again without it, so that it takes no number and changes no test.
 */
public final class Stage {
  private static final Faults NONE = new Faults();

  private final RunContext context;
  private final Kind kind;
  private final List<Section> sections;
  private final Batch batch;
  private final RejectQueue queue;
  private final Rows live = new Rows();

  /** The records of the batch that go to their input's reject file, and so to no section. */
  private final Faults dropped = new Faults();

  /** Which sections of a script a stage runs. */
  public enum Kind {
    INPUT,
    INREC,
    /** A trial of the outputs, only to find the records that their input must reject. */
    SCREEN,
    OUTPUTS,
    /** The outputs' filters and tallies, ahead of a sort that folds equal keys. */
    BEFORE_FOLD,
    /** What is left of the outputs after that sort. */
    AFTER_FOLD;

    boolean runsOutputs() {
      return this != INPUT && this != INREC;
    }
  }

  private record Finding(Fault fault, Faults destination, Section section) {
    boolean mayPass() {
      return !fault.ofInput() && section.computesByOrder();
    }
  }

  public Stage(RunContext context, Kind kind, List<Section> sections, RejectQueue queue) {
    this.context = context;
    this.kind = kind;
    this.sections = List.copyOf(sections);
    this.batch = queue.batch();
    this.queue = queue;
  }

  /** The rows of the last run that their input did not reject. */
  public Rows live() {
    return live;
  }

  public void run(Ticket ticket, Rows incoming) {
    run(ticket, incoming, NONE);
  }

  /** Runs on rows of which the reader has already found some bad. */
  public void run(Ticket ticket, Rows incoming, Faults known) {
    dropped.clear();
    sections.forEach(section -> section.begin(ticket, incoming));
    do {
      dropped.removeFrom(live.copy(incoming));
      for (Section section : sections) {
        section.run(ticket, live, batch.size(), known);
      }
    } while (rejectAny());
    if (kind != Kind.SCREEN) {
      failAtFirstFault();
    }
    dropped.byRow().forEach(this::rejectAsInput);
    for (Section section : sections) {
      section.rejected().byRow().keySet().removeAll(dropped.byRow().keySet());
      section.commit(live, kind);
      section.rejected().byRow().forEach((row, fault) -> queue.add(row, fault, section.state()));
    }
  }

  /**
   * Gives the new faults to their reject files, and says whether any had one. A fault that may pass
   * once an earlier record is gone waits for the next run, so that no result turns on where a batch
   * ends.
   */
  private boolean rejectAny() {
    var found = new TreeMap<Integer, List<Finding>>();
    for (Section section : sections) {
      for (Map.Entry<Integer, Fault> entry : section.faults().byRow().entrySet()) {
        Faults destination = destination(section, entry.getKey(), entry.getValue());
        if (destination != null && !destination.byRow().containsKey(entry.getKey())) {
          found
              .computeIfAbsent(entry.getKey(), _ -> new ArrayList<>())
              .add(new Finding(entry.getValue(), destination, section));
        }
      }
    }
    if (found.isEmpty()) {
      return false;
    }
    boolean oneByOne = sections.stream().anyMatch(Section::selectsByOrder);
    found.forEach(
        (row, findings) -> {
          if (row.equals(found.firstKey())
              || (!oneByOne && findings.stream().noneMatch(Finding::mayPass))) {
            findings.forEach(finding -> finding.destination().add(row, finding.fault()));
          }
        });
    return true;
  }

  private @Nullable Faults destination(Section section, int row, Fault fault) {
    boolean ofInput = fault.ofInput() || !kind.runsOutputs();
    if (ofInput && inputOf(row, fault).rules().rejects() != null) {
      return dropped;
    }
    return kind.runsOutputs() && kind != Kind.SCREEN && section.state().rules().rejects() != null
        ? section.rejected()
        : null;
  }

  private void failAtFirstFault() {
    Map.Entry<Integer, Fault> first = null;
    for (Section section : sections) {
      for (Map.Entry<Integer, Fault> entry : section.faults().byRow().entrySet()) {
        if (!dropped.byRow().containsKey(entry.getKey())
            && (first == null || entry.getKey() < first.getKey())) {
          first = entry;
        }
      }
    }
    if (first != null) {
      boolean inputRejects = inputOf(first.getKey(), first.getValue()).rules().rejects() != null;
      String advice =
          inputRejects ? " (an output needs a /REJECT of its own to go on after this)" : "";
      throw new JobFailure(context.describe(batch, first.getKey(), first.getValue()) + advice);
    }
  }

  /** A record that earlier sections had passed is taken off their counts. */
  private void rejectAsInput(int row, Fault fault) {
    SectionState input = inputOf(row, fault);
    if (kind.runsOutputs() && context.inrec() != null) {
      context.inrec().count(0, 0, -1);
    }
    if (batch.partners().origin(row) == Partners.ALONE) {
      input.count(0, 1, kind == Kind.INPUT ? 0 : -1);
      queue.add(row, fault, input);
    } else {
      queue.addOfPair(row, fault, input);
    }
  }

  private SectionState inputOf(int row, Fault fault) {
    return context.fileOf(context.culprit(batch, row, fault)).input();
  }
}

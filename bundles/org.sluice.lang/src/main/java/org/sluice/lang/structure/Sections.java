package org.sluice.lang.structure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.Placing;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.diagnostic.Diagnostics;
import org.sluice.lang.source.Limits;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.syntax.Statement;

/** Sorts a job's statements into sections, and reports those that stand in the wrong place. */
public final class Sections {
  private final Diagnostics diagnostics;
  private final Section start = new Section(Part.JOB, null);
  private final Section job = new Section(Part.JOB, null);
  private final List<Section> inputs = new ArrayList<>();
  private final List<Section> outputs = new ArrayList<>();
  private @Nullable Section record;
  private @Nullable Section action;
  private Section current = start;
  private int fieldCount;
  private boolean complete = true;
  private boolean anyMisplaced;
  private boolean lastWasMisplaced;

  Sections(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** What stands before the first input. */
  public Section start() {
    return start;
  }

  /** The statements that concern the whole job, wherever they stand. */
  public Section job() {
    return job;
  }

  public List<Section> inputs() {
    return Collections.unmodifiableList(inputs);
  }

  public @Nullable Section record() {
    return record;
  }

  public @Nullable Section action() {
    return action;
  }

  public List<Section> outputs() {
    return Collections.unmodifiableList(outputs);
  }

  /** The start and each section after it, in the order of a sound script. */
  public List<Section> all() {
    return Stream.of(
            Stream.of(start),
            inputs.stream(),
            Stream.ofNullable(record),
            Stream.ofNullable(action),
            outputs.stream())
        .flatMap(each -> each)
        .toList();
  }

  /**
   * False if statements are missing, such as those of a file that could not be included. A name
   * that cannot be found may then be no mistake.
   */
  public boolean isComplete() {
    return complete;
  }

  void markIncomplete() {
    complete = false;
  }

  void add(Statement statement) {
    Placing placing = statement.kind().placing();
    Part opened = placing.opens();
    if (placing == Placing.ANYWHERE) {
      job.add(statement);
      current.add(statement);
    } else if (opened != null) {
      open(opened, statement);
    } else {
      addInside(statement);
    }
  }

  /** Reports a job that has no input, unless another error already tells why. */
  void finish(SourceText job) {
    if (inputs.isEmpty() && complete && !anyMisplaced && !diagnostics.hasErrors()) {
      diagnostics.error(job.span(0, 0), "the job has no /INFILE");
    }
  }

  private void open(Part part, Statement statement) {
    lastWasMisplaced = false;
    if (part == Part.ACTION && action != null && !action.hasHead() && current.part() == part) {
      action.startWith(statement);
      return;
    }
    Section earlier = part == Part.ACTION ? action : part == Part.RECORD ? record : null;
    if (earlier != null) {
      misplaced(statement, "a job has only one " + (part == Part.ACTION ? "action" : "/INREC"));
      current = earlier;
      return;
    }
    if (inputs.isEmpty() && part != Part.INPUT) {
      if (!anyMisplaced) {
        misplaced(statement, "an /INFILE must come before " + statement.kind().keyword());
      }
    } else if (part.compareTo(current.part()) < 0 && !inputs.isEmpty()) {
      misplaced(
          statement, statement.kind().keyword() + " must come before " + current.part().phrase());
    }
    begin(new Section(part, statement));
  }

  private void begin(Section section) {
    current = section;
    fieldCount = 0;
    switch (section.part()) {
      case INPUT -> inputs.add(section);
      case RECORD -> record = section;
      case ACTION -> action = section;
      case OUTPUT -> outputs.add(section);
      case JOB -> throw new IllegalArgumentException("no statement starts the job");
    }
  }

  private void addInside(Statement statement) {
    Placing placing = statement.kind().placing();
    boolean actionIsDue = Placing.OPENS_ACTION.parts().contains(current.part());
    if (placing == Placing.IN_ACTION && action == null && actionIsDue) {
      begin(new Section(Part.ACTION, null));
    }
    if (!placing.parts().contains(current.part())) {
      List<String> places = placing.parts().stream().map(Part::phrase).toList();
      String all =
          places.size() > 2
              ? "an /INFILE, /INREC or /OUTFILE section"
              : String.join(" or ", places);
      misplaced(statement, statement.kind().keyword() + " belongs in " + all);
      complete &= !statement.is(StatementKind.FIELD);
    } else if (!statement.is(StatementKind.FIELD) || ++fieldCount <= Limits.FIELDS) {
      lastWasMisplaced = false;
      current.add(statement);
    } else if (fieldCount == Limits.FIELDS + 1) {
      diagnostics.error(statement.at(), Limits.TOO_MANY_FIELDS);
      markIncomplete();
    }
  }

  /** A row of misplaced statements has one cause, such as a forgotten {@code /OUTFILE}. */
  private void misplaced(Statement statement, String message) {
    if (complete && !lastWasMisplaced) {
      diagnostics.error(statement.at(), message);
    }
    anyMisplaced = true;
    lastWasMisplaced = true;
  }
}

package org.sluice.lang.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.structure.Sections;
import org.sluice.lang.syntax.Statement;

/**
 * Collects changes to the statements of a job, and makes them in its text. Everything else keeps
 * its characters, and new lines get the script's own margins and line ends.
 *
 * <p>An included file is never changed, as other jobs may share it. If one of its statements has to
 * change, all of them are copied into the job, in the place of the {@code /SPECIFICATION}.
 */
public final class ScriptEdits {
  private final SourceText source;
  private final List<StatementPlace> slots = new ArrayList<>();
  private final Map<Section, SectionEdits> sections = new LinkedHashMap<>();
  private final List<Passage> first = new ArrayList<>();

  /** Takes the job's own text, and the sections that were read from it. */
  public ScriptEdits(SourceText source, Sections read) {
    this.source = source;
    for (Section section : read.all()) {
      int start = slots.size();
      for (Statement statement : section.statements()) {
        Statement previous = slots.isEmpty() ? null : slots.getLast().statement();
        slots.add(new StatementPlace(section, statement, previous));
      }
      List<StatementPlace> own = List.copyOf(slots.subList(start, slots.size()));
      sections.put(section, new SectionEdits(section, own, first, source));
    }
  }

  public SectionEdits in(Section section) {
    return Objects.requireNonNull(sections.get(section));
  }

  /** Adds a section after all those of its own part and of the parts before it. */
  public void addSection(List<StatementText> statements) {
    Part part = Objects.requireNonNull(statements.getFirst().kind().placing().opens());
    List<Passage> place = first;
    for (StatementPlace slot : slots) {
      place = slot.section().part().compareTo(part) <= 0 ? slot.followers() : place;
    }
    statements.stream().map(Passage::of).forEach(place::add);
  }

  /** The job's new text. Call it once. */
  public String apply() {
    var own = new ArrayList<StatementPlace>();
    var included = new ArrayList<StatementPlace>();
    for (StatementPlace slot : slots) {
      if (source.holds(slot.statement().at())) {
        settle(included, slot);
        included.clear();
        own.add(slot);
      } else {
        included.add(slot);
      }
    }

    own.sort(Comparator.comparingInt(slot -> slot.lines().start()));
    return new Rewriting(source, own).apply(first);
  }

  /** Moves what is to happen in an included file to the statement that includes it. */
  private static void settle(List<StatementPlace> included, StatementPlace inclusion) {
    if (included.isEmpty()) {
      return;
    }
    StatementPlace last = included.getLast();
    if (included.stream()
        .allMatch(
            slot ->
                slot.fate() == StatementPlace.Fate.KEPT
                    && (slot == last || slot.followers().isEmpty()))) {
      inclusion.setFate(inclusion.stays() ? inclusion.fate() : StatementPlace.Fate.KEPT);
      inclusion.followers().addAll(0, last.followers());
      return;
    }
    var copied = new ArrayList<Passage>();
    for (StatementPlace slot : included) {
      if (slot.stays() && !slot.statement().is(StatementKind.SPECIFICATION)) {
        copied.add(slot.lines().passage().with(slot.text()));
      }
      copied.addAll(slot.followers());
    }
    inclusion.setFate(StatementPlace.Fate.REMOVED);
    inclusion.followers().addAll(0, copied);
  }
}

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
  private final List<StatementPlace> places = new ArrayList<>();
  private final Map<Section, SectionEdits> sections = new LinkedHashMap<>();
  private final List<Passage> first = new ArrayList<>();

  /** Takes the job's own text, and the sections that were read from it. */
  public ScriptEdits(SourceText source, Sections read) {
    this.source = source;
    for (Section section : read.all()) {
      int start = places.size();
      for (Statement statement : section.statements()) {
        Statement previous = places.isEmpty() ? null : places.getLast().statement();
        places.add(new StatementPlace(section, statement, previous));
      }
      List<StatementPlace> own = List.copyOf(places.subList(start, places.size()));
      sections.put(section, new SectionEdits(section, own, first, source));
    }
  }

  public SectionEdits in(Section section) {
    return Objects.requireNonNull(sections.get(section));
  }

  /** Adds a section after all those of its own part and of the parts before it. */
  public void addSection(List<StatementText> statements) {
    Part part = Objects.requireNonNull(statements.getFirst().kind().placing().opens());
    List<Passage> passages = first;
    for (StatementPlace place : places) {
      passages = place.section().part().compareTo(part) <= 0 ? place.followers() : passages;
    }
    statements.stream().map(Passage::of).forEach(passages::add);
  }

  /** The job's new text. Call it once. */
  public String apply() {
    var own = new ArrayList<StatementPlace>();
    var included = new ArrayList<StatementPlace>();
    for (StatementPlace place : places) {
      if (source.holds(place.statement().at())) {
        settle(included, place);
        included.clear();
        own.add(place);
      } else {
        included.add(place);
      }
    }

    own.sort(Comparator.comparingInt(place -> place.lines().start()));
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
            place ->
                place.fate() == StatementPlace.Fate.KEPT
                    && (place == last || place.followers().isEmpty()))) {
      inclusion.setFate(inclusion.stays() ? inclusion.fate() : StatementPlace.Fate.KEPT);
      inclusion.followers().addAll(0, last.followers());
      return;
    }
    var copied = new ArrayList<Passage>();
    for (StatementPlace place : included) {
      if (place.stays() && !place.statement().is(StatementKind.SPECIFICATION)) {
        copied.add(place.lines().passage().with(place.text()));
      }
      copied.addAll(place.followers());
    }
    inclusion.setFate(StatementPlace.Fate.REMOVED);
    inclusion.followers().addAll(0, copied);
  }
}

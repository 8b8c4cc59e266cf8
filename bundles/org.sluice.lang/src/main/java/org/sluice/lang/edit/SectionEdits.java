package org.sluice.lang.edit;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.Part;
import org.sluice.lang.catalog.Placing;
import org.sluice.lang.catalog.Shape;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.source.SourceText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/** The changes to one section, as a part of {@link ScriptEdits}. */
public final class SectionEdits {
  private final Section section;
  private final List<StatementPlace> places;
  private final IdentityHashMap<Statement, StatementPlace> byStatement = new IdentityHashMap<>();
  private final List<Passage> jobStart;
  private final SourceText job;

  /**
   * A statement that a section is to have.
   *
   * @param origin the one that it has now in its stead; null for a new one
   */
  public record Wanted(@Nullable Statement origin, StatementText text) {}

  /** The groups in which a section's statements are written. */
  private enum Rank {
    HEAD,
    ALIAS,
    PROCESS,
    SETTING,
    HEADER,
    FOOTER,
    OUTPUT_FILTER,
    LAYOUT,
    AFTER_LAYOUT,
    JOB_WIDE
  }

  SectionEdits(
      Section section, List<StatementPlace> places, List<Passage> jobStart, SourceText job) {
    this.section = section;
    this.places = places;
    this.jobStart = jobStart;
    this.job = job;
    places.forEach(place -> byStatement.put(place.statement(), place));
  }

  public void replace(Statement statement, StatementText text) {
    placeOf(statement).replace(text);
  }

  /** Copies the included file in which a statement stands into the job, though nothing changes. */
  public void copyIn(Statement statement) {
    placeOf(statement).setFate(StatementPlace.Fate.REPLACED);
  }

  /** A {@code /SPECIFICATION} goes only if something that it includes goes too. */
  public void remove(Statement statement) {
    placeOf(statement).setFate(StatementPlace.Fate.REMOVED);
  }

  /** Removes the section with its comments, but not what in it concerns the whole job. */
  public void removeSection() {
    places.stream()
        .filter(place -> rank(place.statement().kind()) != Rank.JOB_WIDE)
        .forEach(place -> place.setFate(StatementPlace.Fate.CUT));
  }

  /** Adds a statement where a reader would look for it, and never inside an included file. */
  public void add(Passage passage) {
    Rank rank = rank(passage.statement().kind());
    StatementPlace anchor = null;
    for (StatementPlace place : places) {
      if (job.holds(place.statement().at())
          && (anchor == null || rank(place.statement().kind()).compareTo(rank) <= 0)) {
        anchor = place;
      }
    }
    anchor = anchor == null && !places.isEmpty() ? places.getLast() : anchor;
    List<Passage> passages = anchor == null ? jobStart : anchor.followers();
    int index = passages.size();
    while (index > 0 && rank(passages.get(index - 1).statement().kind()).compareTo(rank) > 0) {
      index--;
    }
    passages.add(index, passage);
  }

  /** Gives the section this one statement of a kind, or with null none. */
  public void set(StatementKind kind, @Nullable StatementText text) {
    arrange(
        section.all(kind),
        text == null ? List.of() : List.of(new Wanted(section.first(kind), text)));
  }

  /**
   * Turns some statements, such as the fields, into others. As many as possible stay where they
   * are, and those that move take their comments along.
   *
   * @param present in script order
   */
  public void arrange(List<Statement> present, List<Wanted> wanted) {
    Set<StatementPlace> staying = staying(present, wanted);
    present.stream().filter(each -> !staying.contains(placeOf(each))).forEach(this::remove);
    int firstIndex = present.isEmpty() ? 0 : places.indexOf(placeOf(present.getFirst()));
    StatementPlace anchor = firstIndex == 0 ? null : places.get(firstIndex - 1);
    for (Wanted each : wanted) {
      StatementPlace origin = each.origin() == null ? null : placeOf(each.origin());
      if (origin != null && staying.contains(origin)) {
        origin.replace(each.text());
        anchor = origin;
        continue;
      }
      Passage passage = Passage.of(each.text());
      if (origin != null) {
        origin.setFate(StatementPlace.Fate.CUT);
        passage = origin.lines().passage().with(each.text());
      }
      if (anchor == null) {
        add(passage);
      } else {
        anchor.followers().add(passage);
      }
    }
  }

  /** The longest row of wanted statements that are in their present order already. */
  private Set<StatementPlace> staying(List<Statement> present, List<Wanted> wanted) {
    record Link(Statement statement, @Nullable Link previous) {}
    var indexes = new IdentityHashMap<Statement, Integer>();
    present.forEach(statement -> indexes.put(statement, indexes.size()));
    // The least index at which a row of each length can end.
    var ends = new TreeMap<Integer, Link>();
    for (Wanted each : wanted) {
      Statement origin = each.origin();
      if (origin != null) {
        int index = Objects.requireNonNull(indexes.get(origin));
        Map.Entry<Integer, Link> before = ends.lowerEntry(index);
        ends.tailMap(index, true).pollFirstEntry();
        ends.put(index, new Link(origin, before == null ? null : before.getValue()));
      }
    }
    var staying = new HashSet<StatementPlace>();
    Link link = ends.isEmpty() ? null : ends.lastEntry().getValue();
    for (; link != null; link = link.previous()) {
      staying.add(placeOf(link.statement()));
    }
    return staying;
  }

  private StatementPlace placeOf(Statement statement) {
    return Objects.requireNonNull(byStatement.get(statement), "not a statement of this section");
  }

  private Rank rank(StatementKind kind) {
    if (kind.opensSection()) {
      return Rank.HEAD;
    }
    if (kind.shape() == Shape.FILTER) {
      return section.part() == Part.OUTPUT ? Rank.OUTPUT_FILTER : Rank.AFTER_LAYOUT;
    }
    if (kind.shape() == Shape.AGGREGATE) {
      return Rank.AFTER_LAYOUT;
    }
    return switch (kind) {
      case ALIAS -> Rank.ALIAS;
      case PROCESS -> Rank.PROCESS;
      case HEADREC -> Rank.HEADER;
      case FOOTREC -> Rank.FOOTER;
      case FIELD, FIELD_PREDICATE, DATA, SPECIFICATION, KEY -> Rank.LAYOUT;
      case NODUPLICATES, DUPLICATESONLY, STABLE -> Rank.AFTER_LAYOUT;
      default -> kind.placing() == Placing.ANYWHERE ? Rank.JOB_WIDE : Rank.SETTING;
    };
  }
}

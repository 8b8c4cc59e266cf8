package org.sluice.design.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Action;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.SectionEdits.Wanted;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.structure.Section;
import org.sluice.lang.syntax.Statement;

/** What a draft does between its sources and its targets. */
public final class DraftAction {
  private final JobDraft draft;
  private final @Nullable Section section;

  DraftAction(JobDraft draft) {
    this.draft = draft;
    this.section = draft.sections().action();
  }

  /** SORT, REPORT, MERGE, CHECK or JOIN. A job that states none sorts. */
  public StatementKind kind() {
    return section != null && section.hasHead() ? section.head().kind() : StatementKind.SORT;
  }

  /** Makes the job sort, and say so. Without keys it sorts whole records. */
  public JobDraft asSort() {
    return section != null && kind() == StatementKind.SORT ? draft : startingWith("/SORT");
  }

  /** Makes the job keep the order of its input, which takes its keys away. */
  public JobDraft asReport() {
    return kind() == StatementKind.REPORT ? draft : startingWith("/REPORT");
  }

  public List<SortKey> keys() {
    return all(StatementKind.KEY).stream().map(SortKey::of).toList();
  }

  /** A job that kept its order, or joined, sorts from now on. */
  public JobDraft withKeys(List<SortKey> keys) {
    if (keys.equals(keys())) {
      return draft;
    }
    if (section == null || !takesKeys()) {
      return asSort().action().withKeys(keys);
    }
    List<Statement> present = all(StatementKind.KEY);
    var unmatched = new ArrayList<>(present);
    var columns = new RecordColumns(draft);
    var wanted = new ArrayList<Wanted>();
    for (SortKey key : keys) {
      int found = unmatched.stream().map(each -> key.sortsBy(each)).toList().indexOf(true);
      Statement origin = found < 0 ? null : unmatched.remove(found);
      wanted.add(new Wanted(origin, key.text(origin, columns.declarableType(key.field()))));
    }
    return draft.edit(edits -> edits.in(section).arrange(present, wanted));
  }

  public Action.Duplicates duplicates() {
    if (!all(StatementKind.NODUPLICATES).isEmpty()) {
      return Action.Duplicates.KEEP_FIRST;
    }
    return all(StatementKind.DUPLICATESONLY).isEmpty()
        ? Action.Duplicates.KEEP_ALL
        : Action.Duplicates.ONLY_REPEATED;
  }

  public JobDraft withDuplicates(Action.Duplicates duplicates) {
    if (duplicates == duplicates()) {
      return draft;
    }
    if (section == null || !takesKeys()) {
      return asSort().action().withDuplicates(duplicates);
    }
    List<String> wanted =
        switch (duplicates) {
          case KEEP_ALL -> List.of();
          case KEEP_FIRST -> List.of("/NODUPLICATES");
          case ONLY_REPEATED -> List.of("/DUPLICATESONLY");
        };
    List<Statement> present = all(StatementKind.NODUPLICATES, StatementKind.DUPLICATESONLY);
    return draft.edit(
        edits ->
            edits
                .in(section)
                .arrange(present, Views.match(present, _ -> "", wanted, StatementText::of)));
  }

  public Optional<Join> join() {
    return all(StatementKind.JOIN).stream().findFirst().map(join -> Join.of(join, draft.sources()));
  }

  public JobDraft withJoin(Join join) {
    return join().equals(Optional.of(join)) ? draft : startingWith(join.text());
  }

  private boolean takesKeys() {
    return kind() != StatementKind.REPORT && kind() != StatementKind.JOIN;
  }

  private JobDraft startingWith(String head) {
    StatementText text = StatementText.of(head);
    return draft.edit(
        edits -> {
          if (section != null && section.hasHead()) {
            edits.in(section).replace(section.head(), text);
          } else {
            edits.addSection(List.of(text));
          }
          if (section != null && text.kind() != StatementKind.SORT) {
            all(StatementKind.KEY, StatementKind.NODUPLICATES, StatementKind.DUPLICATESONLY)
                .forEach(edits.in(section)::remove);
          }
        });
  }

  private List<Statement> all(StatementKind... kinds) {
    return section == null
        ? List.of()
        : section.statements().stream()
            .filter(each -> List.of(kinds).contains(each.kind()))
            .toList();
  }
}

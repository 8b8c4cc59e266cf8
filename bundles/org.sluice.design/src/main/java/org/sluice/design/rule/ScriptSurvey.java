package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.store.Addresses;
import org.sluice.lang.catalog.Part;

/** Looks through one script for the fields that are to take rules. One thread uses it, once. */
public final class ScriptSurvey {
  private final JobDraft draft;
  private final Surroundings surroundings;
  private final BooleanSupplier cancelled;
  private final List<DraftFields> layouts;
  private final List<RuleChange> changes = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private @Nullable RecordSample sample;

  private record Matching(Rule rule, Predicate<FieldMatcher.Candidate> test) {}

  /** It reads the start of the script's sources, but only if a rule may concern the script. */
  public ScriptSurvey(JobDraft draft, Surroundings surroundings, BooleanSupplier cancelled) {
    this.draft = draft;
    this.surroundings = surroundings;
    this.cancelled = cancelled;
    this.layouts = draft.layouts();
  }

  /** Gives each target's field that has no rule yet the first one that matches and fits it. */
  public ScriptChanges matching(RuleLibrary library) {
    List<Matching> rules =
        library.rulesFor(draft.folder()).stream()
            .map(rule -> new Matching(rule, FieldMatcher.anyOf(rule.matchers())))
            .toList();
    Set<String> maskedEarlier = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (int layout = 0; layout < layouts.size(); layout++) {
      Part part = layouts.get(layout).part();
      for (DraftField field : layouts.get(layout).list()) {
        if (part == Part.RECORD && field.masked()) {
          maskedEarlier.add(field.name());
        } else if (part == Part.OUTPUT
            && !field.masked()
            && !maskedEarlier.contains(field.operand())) {
          match(layout, field, rules);
        }
      }
    }
    if (draft.targets().isEmpty()) {
      notes.add("It has no /OUTFILE to apply rules to.");
    }
    return result(draft.firstError());
  }

  private void match(int layout, DraftField field, List<Matching> rules) {
    List<String> names = List.of(field.name(), field.column(), RecordField.nameIn(field.operand()));
    var candidate = new FieldMatcher.Candidate(names, field.type().kind(), () -> classOf(field));
    List<RuleChange> offers =
        rules.stream()
            .filter(each -> each.test().test(candidate))
            .map(each -> change(layout, field, each.rule(), field.operand()))
            .toList();
    offers.stream()
        .filter(offer -> objection(offer).isEmpty())
        .findFirst()
        .or(() -> offers.stream().findFirst())
        .ifPresent(this::propose);
  }

  /** Finds the fields whose value is what a rule used to write, wherever they stand. */
  public ScriptChanges updating(Path libraryFolder, List<LibraryEdits.Revision> revisions) {
    List<LibraryEdits.Revision> moved =
        revisions.stream().map(revision -> revision.moved(libraryFolder, draft.folder())).toList();
    for (int layout = 0; layout < layouts.size(); layout++) {
      for (DraftField field : layouts.get(layout).list()) {
        Expr value = layouts.get(layout).compiledValue(field.index()).orElse(null);
        if (value != null) {
          update(layout, field, value, moved);
        }
      }
    }
    return result(changes.isEmpty() ? Optional.empty() : draft.firstError());
  }

  private void update(
      int layout, DraftField field, Expr value, List<LibraryEdits.Revision> revisions) {
    String operand = operandOf(field, value);
    Recipes.of(value)
        .map(present -> present.moved(draft.folder(), draft.folder()))
        .flatMap(
            present ->
                revisions.stream()
                    .filter(each -> wrote(each.before(), present, operand))
                    .findFirst())
        .ifPresent(revision -> propose(change(layout, field, revision.after(), operand)));
  }

  /** A call goes on reading the same field, whatever the name of its own suggests. */
  private static String operandOf(DraftField field, Expr value) {
    return value instanceof Expr.Call call
            && !call.arguments().isEmpty()
            && call.arguments().getFirst() instanceof Expr.Ref read
            && !read.name().equalsIgnoreCase(RecordField.nameIn(field.operand()))
        ? read.name()
        : field.operand();
  }

  private static boolean wrote(Recipe rule, Recipe present, String operand) {
    String search = rule.searchField();
    if (search == null) {
      return rule.equals(present);
    }
    String searched = RecordField.nameIn(search.equals(Recipe.OWN_FIELD) ? operand : search);
    return searched.equalsIgnoreCase(present.searchField())
        && rule.equals(present.searching(search));
  }

  private RuleChange change(int layout, DraftField field, Rule rule, String operand) {
    DraftFields fields = layouts.get(layout);
    RuleSubject subject = sample().subject(field, operand);
    if (fields.part() == Part.OUTPUT) {
      DraftTarget target = draft.target(fields.sectionIndex());
      return new RuleChange(
          layout, nameOf(target), field, rule, operand, subject, doubtAbout(field, target));
    }
    String section =
        fields.part() == Part.INPUT ? nameOf(draft.source(fields.sectionIndex())) : "/INREC";
    return new RuleChange(layout, section, field, rule, operand, subject, doubtAbout(field));
  }

  /** What follows a table's name may hold a password. */
  private static String nameOf(DraftSection section) {
    String address = section.address();
    return Addresses.namesTable(address) ? address.substring(0, address.indexOf(';')) : address;
  }

  private static String doubtAbout(DraftField field, DraftTarget target) {
    boolean key = target.keys().stream().anyMatch(field.name()::equalsIgnoreCase);
    return key && !field.masked() ? "The target finds its rows by this field." : doubtAbout(field);
  }

  private static String doubtAbout(DraftField field) {
    Path fragment = field.fragment();
    if (field.definition().clear()) {
      return "The script says to keep this field CLEAR.";
    }
    return fragment == null ? "" : "This copies " + fragment.getFileName() + " into the script.";
  }

  private void propose(RuleChange change) {
    objection(change)
        .ifPresentOrElse(
            reason ->
                notes.add(
                    "%s does not get %s. %s"
                        .formatted(change.field().name(), change.rule().name(), reason)),
            () -> {
              changes.add(change);
              noteIfCut(change);
            });
  }

  /** Other programs may rely on the script's columns, so widening one is left to the user. */
  private void noteIfCut(RuleChange change) {
    String size = change.field().definition().size();
    if (!size.matches("\\d{1,9}") || layouts.get(change.layout()).format().store() != null) {
      return;
    }
    int longest =
        change.trial().example("", surroundings, Preview.Consent.NONE, cancelled).changes().stream()
            .flatMap(each -> Stream.ofNullable(each.after()))
            .mapToInt(value -> value.codePointCount(0, value.length()))
            .max()
            .orElse(0);
    if (longest > Integer.parseInt(size)) {
      notes.add(
          "%s gives %s up to %s characters, which do not fit its SIZE=%s. Widen the field."
              .formatted(change.rule().name(), change.field().name(), longest, size));
    }
  }

  private static Optional<String> objection(RuleChange change) {
    FieldValue.Kind kind = change.field().value().kind();
    return kind == FieldValue.Kind.CONDITION || kind == FieldValue.Kind.GENERATED
        ? Optional.of("Its value is neither a copy nor an expression.")
        : change.trial().problem();
  }

  private ScriptChanges result(Optional<String> error) {
    return error
        .map(
            reason ->
                new ScriptChanges(
                    draft, List.of(), List.of("It has an error, and stays as it is. " + reason)))
        .orElseGet(() -> new ScriptChanges(draft, changes, List.copyOf(notes)));
  }

  private Optional<String> classOf(DraftField field) {
    if (sample().isEmpty()) {
      notes.add("Its source gave no sample, so data classes were judged by names alone.");
    }
    return sample().classOf(field);
  }

  private RecordSample sample() {
    if (sample == null) {
      sample = new RecordSample(draft, surroundings, cancelled);
    }
    return sample;
  }
}

package org.sluice.design.guide;

import java.nio.file.Files;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftSection;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.DraftTarget;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.Join;
import org.sluice.engine.plan.Change;

/** What each page has to say of a draft. It is worked out once, so that asking costs nothing. */
public final class Review {
  private static final int MOST_NAMES = 3;

  private final Outcome outcome;
  private final Optional<String> error;
  private final Set<Step> needed = EnumSet.noneOf(Step.class);
  private final Map<Step, String> gaps = new EnumMap<>(Step.class);
  private final Map<Step, String> cautions = new EnumMap<>(Step.class);

  private Review(JobKind kind, JobDraft original, Outcome outcome) {
    this.outcome = outcome;
    JobDraft draft = outcome.draft();
    error = kind == JobKind.EXISTING ? draft.errorSince(original) : draft.firstError();
    for (Step step : kind.steps()) {
      if (kind.needs(step, draft)) {
        needed.add(step);
        gapOf(step, kind, draft).ifPresent(gap -> gaps.put(step, gap));
        draft
            .firstError()
            .or(() -> cautionOf(step, kind, draft))
            .ifPresent(caution -> cautions.put(step, caution));
      }
    }
  }

  /**
   * Compiles the draft, which reads the files that it includes.
   *
   * @param original the draft with which the wizard began
   */
  public static Review of(JobKind kind, JobDraft original, Outcome outcome) {
    return new Review(kind, original, outcome);
  }

  public JobDraft draft() {
    return outcome.draft();
  }

  public String notice() {
    return outcome.notice();
  }

  public boolean needs(Step step) {
    return needed.contains(step);
  }

  /** What the user must still do on a page. */
  public Optional<String> gap(Step step) {
    return Optional.ofNullable(gaps.get(step));
  }

  /** What is allowed on a page, but may not be meant. */
  public Optional<String> caution(Step step) {
    return Optional.ofNullable(cautions.get(step));
  }

  /**
   * The first error that stands in the way of Finish. One that an old script came with does not.
   */
  public Optional<String> error() {
    return error;
  }

  /** Whether a personal value would leave in the clear without the user's consent. */
  public boolean exposes() {
    return !draft().leaks().isEmpty();
  }

  public boolean isComplete() {
    return gaps.isEmpty() && error.isEmpty() && !exposes();
  }

  private static Optional<String> gapOf(Step step, JobKind kind, JobDraft draft) {
    boolean isNew = kind != JobKind.EXISTING;
    return switch (step) {
      case SOURCES -> sourceGap(kind, draft.sources());
      case GENERATED ->
          when(
              draft.source(0).fields().list().isEmpty(),
              "Select a kind of value, and add a field of it.");
      case SORT ->
          when(
              kind == JobKind.SORT && draft.action().keys().isEmpty(),
              "Select an input field, and add it as a key.");
      case JOIN ->
          when(lacksMatch(Joins.of(draft)), "Select a field on each side, and add the match.");
      case TARGETS ->
          when(
              isNew && draft.targets().isEmpty(),
              "Add a data target: the file, table or collection to write.");
      case PERSONAL -> leak(draft);
      case SCRIPT -> Optional.empty();
    };
  }

  private static Optional<String> sourceGap(JobKind kind, List<DraftSource> sources) {
    if (sources.isEmpty()) {
      return Optional.of("Add a data source: the file, table or collection to read.");
    }
    return sources.stream()
        .filter(source -> kind != JobKind.EXISTING && source.fields().list().isEmpty())
        .findFirst()
        .map(
            source ->
                source.address()
                    + " has no fields yet. Discover its metadata, or add existing metadata.")
        .or(
            () ->
                when(
                    kind == JobKind.JOIN && sources.size() == 1,
                    "Add the second source of the join."))
        .or(
            () ->
                when(
                    kind == JobKind.JOIN && sources.size() > 2,
                    "A join has two sources. Remove the others."));
  }

  private static boolean lacksMatch(Join join) {
    return join.matches().isEmpty() && join.kind() != Join.Kind.UNORDERED;
  }

  private static Optional<String> leak(JobDraft draft) {
    if (draft.leaks().isEmpty()) {
      return Optional.empty();
    }
    for (DraftTarget target : draft.targets()) {
      List<String> names =
          target.fields().list().stream()
              .filter(DraftField::exposed)
              .map(DraftField::name)
              .toList();
      if (!names.isEmpty()) {
        return Optional.of(
            "%s would get %s in the clear. Mask or remove each, or tick Keep clear."
                .formatted(target.address(), some(names)));
      }
    }
    return Optional.of(draft.leaks().getFirst().sentence());
  }

  private static String some(List<String> names) {
    int more = names.size() - MOST_NAMES;
    return more > 0
        ? String.join(", ", names.subList(0, MOST_NAMES)) + " and " + more + " more"
        : String.join(", ", names);
  }

  private static Optional<String> cautionOf(Step step, JobKind kind, JobDraft draft) {
    return switch (step) {
      case TARGETS ->
          overwrittenSource(draft)
              .or(() -> kind == JobKind.EXISTING ? Optional.empty() : replacedFile(draft));
      case PERSONAL ->
          when(
              kind == JobKind.MASKING && masksNothing(draft),
              "This job masks nothing yet. Select fields, and create a rule for them.");
      case SOURCES, GENERATED, SORT, JOIN, SCRIPT -> Optional.empty();
    };
  }

  private static Optional<String> overwrittenSource(JobDraft draft) {
    return draft.targets().stream()
        .filter(target -> draft.sources().stream().anyMatch(source -> isSameData(source, target)))
        .findFirst()
        .map(target -> target.address() + " is also a source, so a run changes the original data.");
  }

  private static boolean isSameData(DraftSection source, DraftSection target) {
    return source.file().isPresent()
        ? source.file().equals(target.file())
        : source.address().equalsIgnoreCase(target.address());
  }

  private static Optional<String> replacedFile(JobDraft draft) {
    return draft.targets().stream()
        .filter(target -> target.mode() != Change.Mode.APPEND)
        .filter(target -> target.file().filter(Files::isRegularFile).isPresent())
        .findFirst()
        .map(target -> target.address() + " exists already, and a run replaces it.");
  }

  private static boolean masksNothing(JobDraft draft) {
    return draft.targets().stream()
        .flatMap(target -> target.fields().list().stream())
        .noneMatch(DraftField::masked);
  }

  private static Optional<String> when(boolean applies, String sentence) {
    return applies ? Optional.of(sentence) : Optional.empty();
  }
}

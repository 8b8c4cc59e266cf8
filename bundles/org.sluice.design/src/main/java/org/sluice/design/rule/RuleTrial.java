package org.sluice.design.rule;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.eval.Effect;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.Job;
import org.sluice.engine.plan.StoreKind;
import org.sluice.engine.plan.ValueType;
import org.sluice.engine.preview.Preview;
import org.sluice.engine.preview.Table;
import org.sluice.engine.resource.Surroundings;
import org.sluice.engine.secret.UserKey;
import org.sluice.engine.source.ByteSource;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.stores.connection.Connections;

/** A recipe on the fields that it is wanted for: what speaks against it, and what it would give. */
public record RuleTrial(Recipe recipe, RuleSubject subject) {
  private static final int MOST_VALUES = 20;
  private static final Pattern PLACE =
      Pattern.compile("^(?:" + TrialJob.SOURCE + "|rule\\.scl)(?::\\d+)+: (?:field \\w+: )?");

  /**
   * Some values before and after.
   *
   * @param field whose values they are; empty if they are made up or typed
   * @param problems why values are missing or unprotected, each a sentence
   */
  public record Example(List<Change> changes, String field, List<String> problems) {}

  /** One value, where null is NULL. */
  public record Change(@Nullable String before, @Nullable String after) {
    private boolean hidesNothing() {
      return before != null
          && before.equals(after)
          && before.codePoints().anyMatch(Character::isLetterOrDigit);
    }
  }

  /** Says in a sentence why the recipe cannot be used. It touches no file and no server. */
  public Optional<String> problem() {
    return recipe.flaw().or(this::misfit).or(this::compilersObjection);
  }

  private Optional<String> misfit() {
    String search = recipe.searchField();
    boolean unknown =
        search != null
            && !search.equals(Recipe.OWN_FIELD)
            && !subject.inScope().isEmpty()
            && subject.find(search).isEmpty();
    if (unknown) {
      return Optional.of("The rule searches for the field " + search + ", which this job lacks.");
    }
    return subject.chosen().stream()
        .filter(field -> !recipe.fits(field.type().dataType()))
        .findFirst()
        .map(
            field ->
                "The rule does not fit %s, whose type is %s."
                    .formatted(field.name(), field.type().dataType()));
  }

  private Optional<String> compilersObjection() {
    try {
      job();
      return Optional.empty();
    } catch (JobFailure | UnwritableException e) {
      return Optional.of(sentence(String.valueOf(e.getMessage())));
    }
  }

  /** Says why a recipe without a {@link #problem} does not protect, though it may seem to. */
  public Optional<String> caution() {
    if (recipe instanceof TableLookup lookup
        && lookup.lookupColumn().equalsIgnoreCase(lookup.resultColumn())) {
      return Optional.of("The result is the lookup column itself, so no value changes.");
    }
    Effect effect = effect();
    if (effect == Effect.HASHES_WITHOUT_KEY) {
      return Optional.of("Without a key, anyone can test guesses: this does not protect a value.");
    }
    return effect == Effect.PRESERVES
        ? Optional.of("Every place is preserved, so no value changes.")
        : Optional.empty();
  }

  /** Whether a run would use the user's key, and there is none. It looks at the disk. */
  public boolean lacksKey(Surroundings surroundings) {
    boolean usesKey =
        recipe instanceof FunctionCall call
            && call.key().isEmpty()
            && (effect() == Effect.VARIES || call.method().usesOwnKey());
    return usesKey
        && surroundings.variables().apply(UserKey.VARIABLE) == null
        && !UserKey.of(surroundings.variables()).exists();
  }

  private Effect effect() {
    return recipe instanceof FunctionCall call ? call.method().effect(call) : Effect.GENERAL;
  }

  /**
   * Runs the engine on the field's values. It may wait for a file or a server.
   *
   * @param typed a value to try in their place, or empty
   * @throws JobFailure if the recipe has a {@link #problem}, or is cancelled
   */
  public Example example(
      String typed, Surroundings surroundings, Preview.Consent consent, BooleanSupplier cancelled) {
    List<String> values = typed.isEmpty() ? read().values() : List.of(typed);
    String field = typed.isEmpty() && !values.isEmpty() ? read().name() : "";
    boolean anyValue =
        values.isEmpty() && !recipe.kind().protects() && recipe.searchField() == null;
    if (values.isEmpty()) {
      values = substitutes(surroundings, consent, cancelled);
    }
    ByteSource source = TrialJob.source(values.stream().distinct().limit(MOST_VALUES).toList());
    Preview preview = Preview.of(job(), source, surroundings, MOST_VALUES, consent, cancelled);
    List<Change> changes =
        preview.tables().getLast().rows().stream()
            .map(Table.Row::cells)
            .map(
                cells ->
                    new Change(
                        anyValue ? "‹any›" : cells.getFirst().value(), cells.getLast().value()))
            .toList();
    Stream<String> problems = preview.problems().stream().map(RuleTrial::sentence).distinct();
    return new Example(
        changes, field, Stream.concat(problems, unmasked(changes).stream()).toList());
  }

  private Optional<String> unmasked(List<Change> changes) {
    return changes.stream()
        .filter(change -> recipe.kind() == RuleKind.MASKING && change.hidesNothing())
        .findFirst()
        .map(_ -> "The mask misses some values. It masks those whole only in a PERSONAL field.");
  }

  /** A value that the recipe would read. */
  public String firstValue() {
    return Stream.concat(read().values().stream(), stock().values().stream())
        .filter(value -> !value.isBlank())
        .findFirst()
        .orElseThrow();
  }

  /** Values for a field that has none: a table's own keys, else some that are made up. */
  private List<String> substitutes(
      Surroundings surroundings, Preview.Consent consent, BooleanSupplier cancelled) {
    if (!(recipe instanceof TableLookup lookup)) {
      return stock().values();
    }
    StoreKind store = Connections.of(surroundings).resolve(lookup.address().login()).kind();
    Job keys = TrialJob.ofKeys(lookup, store, MOST_VALUES);
    return Preview.of(keys, surroundings, MOST_VALUES, consent, cancelled)
        .tables()
        .getFirst()
        .rows()
        .stream()
        .flatMap(row -> Stream.ofNullable(row.cells().getFirst().value()))
        .toList();
  }

  /** The job that the example runs. The recipe must have no {@link #problem}. */
  public Job job() {
    SampleField read = read();
    ValueType result = subject.shown().map(SampleField::type).orElse(ValueType.TEXT);
    return TrialJob.of(recipe, read.values().isEmpty() ? stock().type() : read.type(), result);
  }

  /** The field whose values the recipe reads. */
  private SampleField read() {
    String search = recipe.searchField();
    Optional<SampleField> field =
        search == null || search.equals(Recipe.OWN_FIELD) ? subject.shown() : subject.find(search);
    return field.orElseGet(() -> stock().withValues(List.of()));
  }

  private SampleField stock() {
    return recipe instanceof FunctionCall call ? call.method().sample() : Operand.TEXT.sample();
  }

  /** The engine's message, without its place in a job that the user never sees. */
  private static String sentence(String message) {
    String cause = PLACE.matcher(message).replaceFirst("");
    boolean capital = cause.matches("(?s)(?:the|a|an|this|no|only|unknown|connection) .*");
    return (capital ? Character.toUpperCase(cause.charAt(0)) + cause.substring(1) : cause)
        + (cause.endsWith(".") ? "" : ".");
  }
}

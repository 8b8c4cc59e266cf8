package org.sluice.design.rule;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.function.Regexes;
import org.sluice.engine.plan.Kind;

/**
 * Says which fields a rule is meant for. All the parts that it states must hold.
 *
 * @param namePattern a regular expression for the whole name, in any letter case; or empty
 * @param dataClass the name of a data class, or empty
 */
public record FieldMatcher(String namePattern, @Nullable Kind type, String dataClass) {
  /** The types that a matcher may ask for. */
  public static final List<Kind> TYPES =
      List.of(Kind.TEXT, Kind.NUMBER, Kind.DATE, Kind.TIME, Kind.TIMESTAMP);

  /**
   * What a matcher looks at.
   *
   * @param names the field's own, and those of its columns outside
   * @param dataClass asked only if all else holds, as it may read the source
   */
  public record Candidate(List<String> names, Kind type, Supplier<Optional<String>> dataClass) {}

  public static FieldMatcher ofName(String pattern) {
    return new FieldMatcher(pattern, null, "");
  }

  public Optional<String> flaw() {
    if (namePattern.isEmpty() && type == null && dataClass.isEmpty()) {
      return Optional.of("A matcher needs a name pattern, a type or a data class.");
    }
    try {
      pattern();
      return Optional.empty();
    } catch (PatternSyntaxException e) {
      return Optional.of(
          "The name pattern is no regular expression ("
              + e.getDescription()
              + "). For any name with CARD in it, write .*CARD.*");
    }
  }

  /** Compiles the patterns, so keep the result. No matcher may have a {@link #flaw}. */
  public static Predicate<Candidate> anyOf(List<FieldMatcher> matchers) {
    List<Predicate<Candidate>> tests = matchers.stream().map(FieldMatcher::test).toList();
    return field -> tests.stream().anyMatch(test -> test.test(field));
  }

  private Predicate<Candidate> test() {
    Pattern pattern = pattern();
    return field ->
        (type == null || type == field.type())
            && (namePattern.isEmpty() || field.names().stream().anyMatch(pattern::matches))
            && (dataClass.isEmpty()
                || field.dataClass().get().filter(dataClass::equalsIgnoreCase).isPresent());
  }

  /** For example {@code named .*SSN.*, of type text}. */
  public String describe() {
    return Stream.of(
            namePattern.isEmpty() ? "" : "named " + namePattern,
            type == null ? "" : "of type " + word(type),
            dataClass.isEmpty() ? "" : "of class " + dataClass)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }

  /** A type as a library and a page spell it. */
  public static String word(Kind type) {
    return type.name().toLowerCase(Locale.ROOT);
  }

  private Pattern pattern() {
    return Regexes.compile(namePattern, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  }
}

package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A named way to give a field its value.
 *
 * @param matchers the rule is meant for a field that any of them matches
 */
public record Rule(String name, String description, Recipe recipe, List<FieldMatcher> matchers) {
  public Rule {
    matchers = List.copyOf(matchers);
  }

  public Rule(String name, Recipe recipe) {
    this(name, "", recipe, List.of());
  }

  public Rule withRecipe(Recipe other) {
    return new Rule(name, description, other, matchers);
  }

  public Rule named(String otherName, String otherDescription) {
    return new Rule(otherName, otherDescription, recipe, matchers);
  }

  /** The same rule with paths that start at another folder. */
  public Rule moved(Path from, Path to) {
    return withRecipe(recipe.moved(from, to));
  }

  /** Says what keeps it out of a library. */
  public Optional<String> flaw() {
    return problemWithName(name, List.of())
        .or(recipe::flaw)
        .or(() -> matchers.stream().flatMap(matcher -> matcher.flaw().stream()).findFirst());
  }

  /** The stem or, if that is taken, the stem with a number. */
  public static String freeName(String stem, Collection<String> taken) {
    return Stream.concat(Stream.of(stem), Stream.iterate(2, n -> n + 1).map(n -> stem + " " + n))
        .filter(name -> problemWithName(name, taken).isEmpty())
        .findFirst()
        .orElseThrow();
  }

  /** Says why a rule cannot have this name, beside rules that have those. */
  public static Optional<String> problemWithName(String name, Collection<String> taken) {
    if (name.isBlank()) {
      return Optional.of("Give the rule a name.");
    }
    if (name.chars().anyMatch(Character::isISOControl)) {
      return Optional.of("A rule's name is one line of text.");
    }
    return taken.stream()
        .filter(name::equalsIgnoreCase)
        .findFirst()
        .map(other -> "The library has a rule named " + other + " already.");
  }
}

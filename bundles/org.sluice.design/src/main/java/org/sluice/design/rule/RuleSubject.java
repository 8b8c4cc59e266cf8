package org.sluice.design.rule;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.engine.plan.DataType;

/**
 * What a rule is wanted for.
 *
 * @param folder the job's, at which paths start and connections are looked up
 * @param chosen the fields that are to take the rule; none if it is only to be stored
 * @param inScope the fields that a set may be searched for
 */
public record RuleSubject(Path folder, List<SampleField> chosen, List<SampleField> inScope) {
  public RuleSubject {
    chosen = List.copyOf(chosen);
    inScope = List.copyOf(inScope);
  }

  /** No field in particular. */
  public static RuleSubject in(Path folder) {
    return new RuleSubject(folder, List.of(), List.of());
  }

  public Set<DataType> types() {
    return chosen.stream().map(field -> field.type().dataType()).collect(Collectors.toSet());
  }

  public boolean takes(Recipe recipe) {
    return types().stream().allMatch(recipe::fits);
  }

  /** The first chosen field that has values, else the first. */
  public Optional<SampleField> shown() {
    return chosen.stream()
        .filter(field -> !field.values().isEmpty())
        .findFirst()
        .or(() -> chosen.stream().findFirst());
  }

  public Optional<SampleField> find(String name) {
    return inScope.stream().filter(field -> field.name().equalsIgnoreCase(name)).findFirst();
  }
}

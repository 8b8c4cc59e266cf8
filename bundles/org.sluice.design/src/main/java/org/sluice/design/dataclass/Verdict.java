package org.sluice.design.dataclass;

import static org.sluice.design.dataclass.StandardClass.FREE_TEXT;
import static org.sluice.design.dataclass.StandardClass.IP_ADDRESS;
import static org.sluice.design.dataclass.StandardClass.PERSON_NAME;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sluice.design.dataclass.Finding.Basis;

/** Weighs a column's name, a sample of its distinct values, and what was seen inside them. */
final class Verdict {
  /** The share of values that must be of a class when nothing else speaks for it. */
  private static final double MOST = 0.6;

  /** The share that must fit the class which the column's name suggests. */
  private static final double HALF = 0.5;

  /** No list has every name, so fewer need to be on ours if all are spelled like names. */
  private static final double KNOWN_NAMES = 0.35;

  private static final double KNOWN_NAMES_IF_CALLED_NAME = 0.1;

  /** Of fewer numbers than this, most may pass a check by luck. */
  private static final int ENOUGH_FOR_BARE_NUMBERS = 5;

  private static final double NEARLY_ALL = 0.9;

  /** No list has every word for a street either. */
  private static final double KNOWN_STREETS = 0.25;

  /** Fewer values may look random by chance. */
  private static final int ENOUGH_FOR_RANDOMNESS = 10;

  private static final Pattern QUANTITY = Pattern.compile("[-+]?[\\d.,]+");
  private static final Pattern PLACEHOLDER =
      Pattern.compile("(?i)[-?.*_\\s]*|n/?a|none|null|nil|unknown|tbd|\\\\N");

  private final String column;
  private final ColumnName name;
  private final List<String> values;
  private final List<DataClass> seen;
  private final List<ProjectRule> rules;

  Verdict(String column, List<String> sample, Sightings sightings, List<ProjectRule> rules) {
    this.column = column;
    this.name = ColumnName.of(column);
    this.values =
        sample.stream().map(String::strip).filter(PLACEHOLDER.asMatchPredicate().negate()).toList();
    this.seen = sightings.classes(share(QUANTITY.asMatchPredicate()) >= NEARLY_ALL);
    this.rules = rules;
  }

  Optional<Finding> finding() {
    return byProject().or(this::byName).or(this::byValues).or(this::byLikeness).or(this::byContent);
  }

  private Optional<Finding> byProject() {
    return rules.stream()
        .filter(this::applies)
        .findFirst()
        .map(
            rule ->
                whole(
                    rule.dataClass(),
                    rule instanceof ProjectRule.ByColumn ? Basis.NAME : Basis.VALUES));
  }

  private boolean applies(ProjectRule rule) {
    return switch (rule) {
      case ProjectRule.ByPattern by -> share(by.whole()::matches) >= MOST;
      case ProjectRule.BySet by ->
          share(value -> by.values().contains(value.toLowerCase(Locale.ROOT))) >= MOST;
      case ProjectRule.ByColumn by ->
          by.name().matches(column)
              || by.name().matches(column.substring(column.lastIndexOf('.') + 1));
    };
  }

  private Optional<Finding> byName() {
    return name.suggests().stream()
        .filter(each -> each != FREE_TEXT)
        .filter(each -> values.isEmpty() || share(value -> ValueTests.couldBe(each, value)) >= HALF)
        .findFirst()
        .map(each -> whole(each, values.isEmpty() ? Basis.NAME : Basis.NAME_AND_VALUES));
  }

  private Optional<Finding> byValues() {
    return Stream.of(StandardClass.values())
        .filter(this::isShownByValues)
        .findFirst()
        .map(each -> whole(each, Basis.VALUES));
  }

  private boolean isShownByValues(StandardClass candidate) {
    if (candidate == PERSON_NAME) {
      return areNames();
    }
    if (candidate == StandardClass.NATIONAL_ID) {
      // One country's scheme at a time, or their lucky hits would add up.
      return (values.size() >= ENOUGH_FOR_BARE_NUMBERS
              && NationalIds.BARE.stream().anyMatch(scheme -> share(scheme) >= MOST))
          || share(NationalIds::isWrittenOut) >= MOST;
    }
    if (candidate == StandardClass.POSTAL_CODE && name.isOfCodes()) {
      return false;
    }
    return !isRuledOut(candidate) && share(value -> ValueTests.is(candidate, value)) >= MOST;
  }

  private boolean areNames() {
    if (name.isOfThings()) {
      return share(PersonNames::isFullName) >= MOST;
    }
    double needed = name.isCalledName() ? KNOWN_NAMES_IF_CALLED_NAME : KNOWN_NAMES;
    boolean likely =
        share(PersonNames::isKnown) >= needed
            || (name.isCalledName() && seen.contains(PERSON_NAME));
    return likely && share(PersonNames::isSpelledLikeOne) >= MOST;
  }

  /** Where no single value tells, all of them together may. */
  private Optional<Finding> byLikeness() {
    if (!name.isOfOtherEvents() && BirthDates.areSpreadLikeBirths(values)) {
      return Optional.of(whole(StandardClass.BIRTH_DATE, Basis.VALUES));
    }
    if (share(Streets::isNumbered) >= NEARLY_ALL && share(Streets::isAddress) >= KNOWN_STREETS) {
      return Optional.of(whole(StandardClass.STREET_ADDRESS, Basis.VALUES));
    }
    boolean secrets =
        !name.isOfCodes()
            && !name.isOfThings()
            && values.size() >= ENOUGH_FOR_RANDOMNESS
            && share(Secrets::looksRandom) >= HALF
            && Secrets.shareNoLayout(values);
    return secrets ? Optional.of(whole(StandardClass.SECRET, Basis.VALUES)) : Optional.empty();
  }

  private Optional<Finding> byContent() {
    List<DataClass> holds = seen.stream().filter(each -> !isRuledOut(each)).toList();
    if (!holds.isEmpty()) {
      return Optional.of(new Finding(FREE_TEXT, Basis.VALUES, holds));
    }
    // People write anything into a column of remarks, and no search finds all of it.
    boolean remarks =
        name.suggests().contains(FREE_TEXT)
            && share(value -> ValueTests.couldBe(FREE_TEXT, value)) >= HALF;
    return remarks ? Optional.of(whole(FREE_TEXT, Basis.NAME_AND_VALUES)) : Optional.empty();
  }

  /** Firms and towns are named like people, and versions are written like addresses. */
  private boolean isRuledOut(DataClass candidate) {
    return (candidate == PERSON_NAME && name.isOfThings())
        || (candidate == IP_ADDRESS && name.isVersion());
  }

  private double share(Predicate<String> test) {
    return (double) values.stream().filter(test).count() / Math.max(1, values.size());
  }

  private static Finding whole(DataClass dataClass, Basis basis) {
    return new Finding(dataClass, basis, List.of());
  }
}

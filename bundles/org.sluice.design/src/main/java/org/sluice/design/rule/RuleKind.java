package org.sluice.design.rule;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Selection;

/** The kinds of rules that a user chooses from. */
public enum RuleKind {
  MASKING("Masking", "Overwrites the value, or parts of it, with a character."),
  EMAIL_MASK("E-mail Mask", "Masks an address, which still looks like one."),
  PATTERN_VARIANCE("Pattern Variance", "Keeps some places of a value, and varies the others."),
  NUMERIC_VARIANCE("Numeric Variance", "Puts a nearby number in the place of the real one."),
  DATE_VARIANCE("Date Variance", "Puts a nearby day in the place of the real one."),
  ENCRYPTION("Encryption", "Hides the value from all who lack the key. Joins still work."),
  HASHING("Hashing", "Gives each value a token that cannot be turned back. Joins still work."),
  PSEUDONYM("Pseudonym", "Gives each value a believable stand-in, the same in every job."),
  GENERALIZATION("Generalisation", "Replaces a number or a date by the label of its range."),
  SET_FILE("Set File", "Takes the value from a file with one entry a line."),
  TABLE_LOOKUP(
      "Table Lookup",
      "Finds the row whose lookup column equals a search field, and takes its result column."),
  RANGE("Range", "Draws a number, a day or a time between two bounds."),
  FAKE_VALUE("Fake Value", "Invents a name, an address, a card number or the like.");

  private final String label;
  private final String summary;

  RuleKind(String label, String summary) {
    this.label = label;
    this.summary = summary;
  }

  /** The kinds that have a rule for fields of all these types at once. */
  public static List<RuleKind> fitting(Set<DataType> types) {
    return Stream.of(values()).filter(kind -> kind.start(types).isPresent()).toList();
  }

  public String label() {
    return label;
  }

  public String summary() {
    return summary;
  }

  /** Whether it hides the field's value, as opposed to generating another. */
  public boolean protects() {
    return compareTo(SET_FILE) < 0;
  }

  /** The functions that it offers for fields of all these types, the advisable one first. */
  public List<RuleMethod> methods(Set<DataType> types) {
    return RuleMethods.ALL.stream()
        .filter(method -> method.kind() == this && types.stream().allMatch(method::fits))
        .toList();
  }

  /** What a new rule for fields of these types starts as; empty if the kind does not fit them. */
  public Optional<Recipe> start(Set<DataType> types) {
    Stream<Recipe> candidates =
        switch (this) {
          case SET_FILE -> Stream.of(new SetFile("", Selection.ANY, null, null));
          case TABLE_LOOKUP -> Stream.of(TableLookup.BLANK);
          case RANGE -> Stream.of(Kind.values()).map(ValueRange::typical);
          case MASKING,
              EMAIL_MASK,
              PATTERN_VARIANCE,
              NUMERIC_VARIANCE,
              DATE_VARIANCE,
              ENCRYPTION,
              HASHING,
              PSEUDONYM,
              GENERALIZATION,
              FAKE_VALUE ->
              methods(types).stream().map(RuleMethod::start);
        };
    return candidates.filter(recipe -> types.stream().allMatch(recipe::fits)).findFirst();
  }
}

package org.sluice.lang.compile;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Source;

/** What the outputs that may write the inputs' lines as they were read all need to know of them. */
final class InputLines {
  private final List<Field> fields;
  private final boolean allText;
  private final boolean allCsv;
  private final boolean anyWithoutFields;
  private final boolean alike;
  private final @Nullable Field redefined;

  /**
   * @param inputs at least one
   */
  InputLines(List<CompiledInput> inputs) {
    CompiledInput first = inputs.getFirst();
    fields = inputs.stream().flatMap(input -> input.input().fields().stream()).toList();
    allText = inputs.stream().allMatch(input -> input.storage().store() == null);
    allCsv = inputs.stream().allMatch(input -> input.storage().isCsv());
    anyWithoutFields = inputs.stream().anyMatch(input -> input.scope().own().isEmpty());
    alike = inputs.stream().skip(1).allMatch(input -> alike(input, first));
    redefined = firstRedefined(fields);
  }

  /** Those of all the inputs. */
  List<Field> fields() {
    return fields;
  }

  /** A field that gives a stored one's name a new value, which the lines do not hold. */
  @Nullable Field redefined() {
    return redefined;
  }

  /** Whether a target can take the lines unchanged. */
  boolean suit(Storage target) {
    boolean respells = target.decimalComma() || !target.format().nullText().isEmpty();
    return allText
        && target.store() == null
        && (allCsv || !target.isCsv())
        && (anyWithoutFields || (alike && !respells));
  }

  private static boolean alike(CompiledInput one, CompiledInput other) {
    return one.storage().isCsv() == other.storage().isCsv() && places(one).equals(places(other));
  }

  private static List<Map.Entry<String, Source>> places(CompiledInput input) {
    return input.input().stored().stream()
        .map(field -> Map.entry(key(field), field.source()))
        .toList();
  }

  private static @Nullable Field firstRedefined(List<Field> fields) {
    var stored = new HashSet<String>();
    for (Field field : fields) {
      if (field.isStored()) {
        stored.add(key(field));
      } else if (stored.contains(key(field))) {
        return field;
      }
    }
    return null;
  }

  private static String key(Field field) {
    return field.name().toUpperCase(Locale.ROOT);
  }
}

package org.sluice.engine.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Source;

/**
 * An input's stored fields, grouped by the way in which they are found.
 *
 * @param main the delimited fields whose separator and frames decide where a record ends
 * @param others the delimited fields of each other separator, which see the same line
 */
record StoredFields(
    List<Field> main, List<List<Field>> others, List<Field> fixed, Set<Integer> ids) {
  static StoredFields of(Input input) {
    var bySeparator = new LinkedHashMap<String, List<Field>>();
    var fixed = new ArrayList<Field>();
    for (Field field : input.fields()) {
      if (field.source() instanceof Source.Delimited place) {
        bySeparator.computeIfAbsent(place.separator(), _ -> new ArrayList<>()).add(field);
      } else if (field.source() instanceof Source.Fixed) {
        fixed.add(field);
      }
    }
    Set<Integer> ids = input.stored().stream().map(Field::id).collect(Collectors.toSet());
    var groups = new ArrayList<>(bySeparator.values());
    if (groups.isEmpty() || input.format().recordLength() > 0) {
      return new StoredFields(List.of(), groups, fixed, ids);
    }
    List<Field> main =
        groups.stream().filter(StoredFields::isFramed).findFirst().orElse(groups.getFirst());
    groups.remove(main);
    return new StoredFields(main, groups, fixed, ids);
  }

  static List<Source.Delimited> places(List<Field> delimited) {
    return delimited.stream().map(field -> (Source.Delimited) field.source()).toList();
  }

  boolean has(int id) {
    return ids.contains(id);
  }

  int count() {
    return ids.size();
  }

  /** Whether a line without the main separator cannot be a record. */
  boolean reachesSecondPosition() {
    return places(main).stream().anyMatch(place -> place.position() > 1);
  }

  static boolean isFramed(List<Field> group) {
    return places(group).stream().anyMatch(place -> !place.frame().isEmpty());
  }
}

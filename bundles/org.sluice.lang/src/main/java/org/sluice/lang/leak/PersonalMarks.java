package org.sluice.lang.leak;

import java.util.BitSet;
import java.util.List;
import org.sluice.engine.plan.Expr;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.FieldPlaces;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Source;

/**
 * The personal fields of a job. {@code PERSONAL} on a copy speaks of the value, so it also holds
 * for the fields that the value was copied from, and for those that overlap them.
 */
public final class PersonalMarks {
  private final BitSet originals = new BitSet();
  private final BitSet overlapping = new BitSet();

  /**
   * @param fields all of the job's, each after those that it uses
   * @param overlappingMarked the ids of the fields that overlap one that their input marks
   */
  public PersonalMarks(List<Field> fields, List<Input> inputs, BitSet overlappingMarked) {
    overlapping.or(overlappingMarked);
    for (Field field : fields.reversed()) {
      boolean marked = field.personal() && field.source() instanceof Source.Derived;
      if (marked || originals.get(field.id())) {
        for (Expr value : field.inputs()) {
          if (value instanceof Expr.Ref original) {
            originals.set(original.field());
          }
        }
      }
    }
    inputs.forEach(this::markOverlapping);
  }

  private void markOverlapping(Input input) {
    var places =
        new FieldPlaces(
            input.fields().stream()
                .filter(field -> originals.get(field.id()))
                .map(Field::source)
                .toList());
    for (Field field : input.fields()) {
      if (!isPersonal(field) && places.overlap(field.source())) {
        overlapping.set(field.id());
      }
    }
  }

  boolean isPersonal(Field field) {
    return field.personal() || originals.get(field.id()) || onlyOverlaps(field);
  }

  boolean onlyOverlaps(Field field) {
    return overlapping.get(field.id());
  }

  /** The input with its marks made explicit, as a run also treats personal values with care. */
  public Input appliedTo(Input input) {
    return input.withFields(input.fields().stream().map(this::appliedTo).toList());
  }

  private Field appliedTo(Field field) {
    return new Field(
        field.id(), field.name(), field.type(), field.source(), isPersonal(field), field.at());
  }
}

package org.sluice.design.guide;

import java.util.List;
import java.util.stream.Stream;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSource;
import org.sluice.design.job.FieldDefinition;
import org.sluice.design.job.FieldValue;
import org.sluice.design.job.JobDraft;
import org.sluice.lang.edit.FieldNames;

/** Adds fields to a draft whose one source invents its rows. */
public final class TestFields {
  private TestFields() {}

  public static JobDraft add(JobDraft draft, List<Generator> generators) {
    FieldNames names = namesOf(draft);
    return withMore(
        draft, generators.stream().map(generator -> generator.field(names.next(generator.name()))));
  }

  /** Adds a field for each of a real source's, with its name and type but none of its values. */
  public static JobDraft imitate(JobDraft draft, DraftSource model) {
    DraftFields real = model.fields();
    FieldNames names = namesOf(draft);
    return withMore(
        draft,
        real.list().stream()
            .map(
                field ->
                    imitation(field, names.next(field.name()))
                        .withColumn(real.heading(field.index()))));
  }

  private static FieldDefinition imitation(DraftField model, String name) {
    FieldDefinition stated = model.definition();
    FieldDefinition field =
        Generator.suggestedBy(model)
            .map(generator -> generator.field(name))
            .orElseGet(
                () ->
                    FieldDefinition.of(name, random(stated.size()))
                        .withPrecision(stated.precision()));
    return field.withType(model.type().dataType());
  }

  /** A value must fit the column that it may be loaded into. */
  private static FieldValue random(String size) {
    return size.matches("[1-9]")
        ? FieldValue.of("RANDOM, MIN_SIZE=1, MAX_SIZE=" + size)
        : FieldValue.RANDOM;
  }

  private static FieldNames namesOf(JobDraft draft) {
    return new FieldNames(draft.source(0).fields().list().stream().map(DraftField::name).toList());
  }

  private static JobDraft withMore(JobDraft draft, Stream<FieldDefinition> fields) {
    return draft.source(0).fields().add(fields.toList()).following(draft);
  }
}

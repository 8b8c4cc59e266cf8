package org.sluice.design.rule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.sluice.design.dataclass.DataClasses;
import org.sluice.design.job.DraftField;
import org.sluice.design.job.DraftFields;
import org.sluice.design.job.DraftSample;
import org.sluice.design.job.JobDraft;
import org.sluice.design.job.RecordField;
import org.sluice.engine.resource.Surroundings;

/** The fields of a job's record with their first values, and the data classes that these show. */
public final class RecordSample {
  private static final int ROWS = 100;

  private final JobDraft draft;
  private final List<SampleField> fields;
  private final Map<String, SampleField> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<String, Optional<String>> knownClasses = new HashMap<>();
  private @Nullable DataClasses classes;

  /** Reads the start of the job's sources. */
  RecordSample(JobDraft draft, Surroundings surroundings, BooleanSupplier cancelled) {
    this(draft, DraftSample.ofRecord(draft, surroundings, ROWS, cancelled));
  }

  /** From what {@link DraftSample#ofRecord} gave. */
  public RecordSample(JobDraft draft, DraftSample sample) {
    this.draft = draft;
    var sampled = new ArrayList<SampleField>();
    for (RecordField field : draft.fields()) {
      sampled.add(new SampleField(field.reference(), field.type(), sample.values(sampled.size())));
    }
    fields = List.copyOf(sampled);
    fields.forEach(field -> byName.put(field.name(), field));
  }

  boolean isEmpty() {
    return fields.stream().allMatch(field -> field.values().isEmpty());
  }

  /** For a rule on some fields of a section. */
  public RuleSubject subject(DraftFields section, List<Integer> indexes) {
    List<SampleField> chosen =
        indexes.stream()
            .map(section::get)
            .map(field -> valuesOf(field, section.reference(field.operand())))
            .toList();
    return new RuleSubject(draft.folder(), chosen, fields);
  }

  RuleSubject subject(DraftField field, String operand) {
    return new RuleSubject(draft.folder(), List.of(valuesOf(field, operand)), fields);
  }

  /** The name of the class of what a target's field holds. */
  Optional<String> classOf(DraftField field) {
    SampleField sample = valuesOf(field, field.operand());
    return knownClasses.computeIfAbsent(sample.name(), _ -> classify(sample));
  }

  private Optional<String> classify(SampleField field) {
    if (classes == null) {
      classes = DataClasses.of(draft.folder());
    }
    String table = draft.sources().size() == 1 ? draft.source(0).alias() + "." : "";
    return classes
        .classify(table + field.name(), field.values())
        .map(finding -> finding.dataClass().name());
  }

  /** What is no field of the record, such as an expression, has no values. */
  private SampleField valuesOf(DraftField field, String operand) {
    return byName.getOrDefault(operand, new SampleField(field.name(), field.type(), List.of()));
  }
}

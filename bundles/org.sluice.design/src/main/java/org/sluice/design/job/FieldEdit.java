package org.sluice.design.job;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sluice.engine.plan.Span;
import org.sluice.lang.catalog.ProcessKind;
import org.sluice.lang.edit.UnwritableException;
import org.sluice.lang.source.SourceText;

/**
 * One field of a draft that a user is changing.
 *
 * @param index among those of its section; their count for a field that is being added
 */
public record FieldEdit(DraftFields fields, int index) {
  /** What the field would be, in the draft that it would be part of. */
  public record Outcome(DraftFields fields, DraftField field) {}

  /** The field whose statement touches an offset in a draft's text, or is the next on its line. */
  public static Optional<FieldEdit> at(JobDraft draft, int offset) {
    SourceText text = draft.sourceText();
    for (DraftFields layout : draft.layouts()) {
      for (DraftField field : layout.list()) {
        Span at = field.at();
        if (at != null
            && text.holds(at)
            && text.lineStart(at.offset()) <= offset
            && offset <= at.offset() + at.length()) {
          return Optional.of(new FieldEdit(layout, field.index()));
        }
      }
    }
    return Optional.empty();
  }

  public boolean isNew() {
    return index == fields.list().size();
  }

  /** What the field is now, or what a new one starts as. */
  public FieldDefinition definition() {
    if (!isNew()) {
      return fields.get(index).definition();
    }
    boolean generated = fields.format() == ProcessKind.RANDOM;
    return FieldDefinition.of("", generated ? FieldValue.RANDOM : FieldValue.of(""));
  }

  /** The names that its value may use. */
  public List<String> usable() {
    return fields.usableAt(index);
  }

  /**
   * Tries a definition out.
   *
   * @throws UnwritableException if no script can hold it
   */
  public Outcome outcome(FieldDefinition definition) {
    DraftFields changed =
        fields.in(isNew() ? fields.add(List.of(definition)) : fields.change(index, definition));
    // A new position may have moved the field.
    DraftField field =
        Stream.concat(Stream.of(changed.get(index)), changed.list().stream())
            .filter(each -> each.definition().name().equals(definition.name()))
            .findFirst()
            .orElse(changed.get(index));
    return new Outcome(changed, field);
  }
}

package org.sluice.design.discover;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.sluice.design.dataclass.Finding;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.preview.Table;
import org.sluice.lang.edit.FieldNames;

/**
 * A discovered layout with the user's changes.
 *
 * @param personal the fields that look personal, by their indexes
 * @param fields one for each of the discovered ones
 * @param omitted the indexes of those that the layout leaves out
 */
public record LayoutDraft(
    Discovery found,
    SortedMap<Integer, Finding> personal,
    List<SourceField> fields,
    Set<Integer> omitted) {
  public LayoutDraft {
    fields = List.copyOf(fields);
    omitted = Set.copyOf(omitted);
  }

  /** Discovers a layout, with no field marked yet. */
  public static LayoutDraft of(DataSource source, Hints hints) {
    Discovery found = Discovery.of(source, hints);
    return new LayoutDraft(found, found.personal(source), found.layout().fields(), Set.of());
  }

  public LayoutDraft with(int index, SourceField field) {
    var changed = new ArrayList<>(fields);
    changed.set(index, field);
    return new LayoutDraft(found, personal, changed, omitted);
  }

  public LayoutDraft including(int index, boolean included) {
    var others = new HashSet<>(omitted);
    if (included) {
      others.remove(index);
    } else {
      others.add(index);
    }
    return new LayoutDraft(found, personal, fields, others);
  }

  /** Marks the fields that look personal, or takes their marks away. */
  public LayoutDraft markingPersonal(boolean marked) {
    var changed = new ArrayList<>(fields);
    personal.keySet().forEach(index -> changed.set(index, fields.get(index).withPersonal(marked)));
    return new LayoutDraft(found, personal, changed, omitted);
  }

  /** With the changes of a draft from other hints, for the columns that both have. */
  public LayoutDraft withChangesOf(LayoutDraft earlier) {
    var indexes = new HashMap<String, Integer>();
    IntStream.range(0, fields.size()).forEach(index -> indexes.put(identity(index), index));
    var changed = new ArrayList<>(fields);
    var leftOut = new HashSet<Integer>();
    for (int old = 0; old < earlier.fields.size(); old++) {
      Integer index = indexes.get(earlier.identity(old));
      if (index != null) {
        changed.set(index, earlier.changesOn(fields.get(index), old));
        if (earlier.omitted.contains(old)) {
          leftOut.add(index);
        }
      }
    }
    return new LayoutDraft(found, personal, changed, leftOut);
  }

  /** The fields that are not omitted. Where their positions tell nothing, they have no gaps. */
  public SourceLayout layout() {
    Format format = found.layout().format();
    boolean renumbered = !omitted.isEmpty() && !format.isText() && !format.isSpreadsheet();
    var kept = new ArrayList<SourceField>();
    for (int index = 0; index < fields.size(); index++) {
      SourceField field = fields.get(index);
      if (!omitted.contains(index)) {
        kept.add(renumbered ? field.withPlace(kept.size() + 1, field.size()) : field);
      }
    }
    return found.layout().withFields(kept);
  }

  /** What is plainly wrong, in a sentence. {@link #tryOn} finds the rest. */
  public Optional<String> problem() {
    if (omitted.size() == fields.size()) {
      return Optional.of("Tick at least one field.");
    }
    var names = new HashSet<String>();
    for (SourceField field : fields) {
      String name = field.name().toUpperCase(Locale.ROOT);
      if (!name.equals(FieldNames.of(name))) {
        return Optional.of(
            "A name has letters, digits and _, and starts with no digit. Change \""
                + field.name()
                + "\".");
      }
      if (!names.add(name)) {
        return Optional.of("Two fields are named " + name + ". Rename one.");
      }
    }
    return Optional.empty();
  }

  /**
   * Whether a change bears on how the source is read, so that discovery no longer vouches for it.
   */
  public boolean needsTrial() {
    return !fields.stream()
        .map(field -> field.withPersonal(false))
        .toList()
        .equals(found.layout().fields());
  }

  /**
   * Reads the source with all the fields, the omitted ones too.
   *
   * @throws JobFailure if a job could not use them
   */
  public TrialRead tryOn(DataSource source) {
    return TrialRead.of(source, source.input(found.layout().withFields(fields)), Hints.NONE);
  }

  /** A sentence on the first value of a trial that the layout cannot read. */
  public Optional<String> misfitIn(TrialRead trial) {
    return trial.misfits().entrySet().stream()
        .filter(misfit -> !omitted.contains(misfit.getKey()))
        .findFirst()
        .map(
            misfit -> {
              SourceField field = fields.get(misfit.getKey());
              return "The value of %s on line %d is not of type %s."
                  .formatted(field.name(), misfit.getValue(), field.type().dataType());
            });
  }

  /** Some columns of rows that have a cell for each field. */
  public Table table(List<Table.Row> rows, int from, int most) {
    int to = Math.min(fields.size(), from + most);
    List<Table.Column> columns =
        fields.subList(from, to).stream()
            .map(
                field ->
                    new Table.Column(
                        field.name(),
                        null,
                        field.type().kind(),
                        Table.Derivation.COPIED,
                        null,
                        DataSource.NOWHERE))
            .toList();
    List<Table.Row> cut =
        rows.stream()
            .map(row -> new Table.Row(row.file(), row.line(), row.cells().subList(from, to)))
            .toList();
    return new Table(Table.Role.SOURCE, "", columns, cut, false, DataSource.NOWHERE);
  }

  private String identity(int index) {
    SourceField proposed = found.layout().fields().get(index);
    return proposed.position() + " " + proposed.column();
  }

  private SourceField changesOn(SourceField other, int index) {
    SourceField proposed = found.layout().fields().get(index);
    SourceField edited = fields.get(index);
    SourceField result = other.withPersonal(edited.personal());
    if (!edited.name().equals(proposed.name())) {
      result = result.withName(edited.name());
    }
    if (!edited.type().equals(proposed.type())) {
      result = result.withType(edited.type());
    }
    boolean moved =
        edited.position() != proposed.position() || !Objects.equals(edited.size(), proposed.size());
    return moved ? result.withPlace(edited.position(), edited.size()) : result;
  }
}

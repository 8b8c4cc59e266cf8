package org.sluice.design.reconcile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.DataSource;
import org.sluice.design.discover.Discovery;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.Hints;
import org.sluice.design.discover.SourceField;
import org.sluice.design.discover.TrialRead;
import org.sluice.design.reconcile.DeclaredLayout.Declared;
import org.sluice.engine.failure.JobFailure;
import org.sluice.engine.plan.DataType;
import org.sluice.engine.plan.Field;
import org.sluice.engine.plan.Input;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.Source;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.edit.FieldNames;

/** A layout beside what is discovered in its source now, under the layout's own conventions. */
final class Comparison {
  private final DeclaredLayout layout;
  private final Discovery found;
  private final ColumnMatch match;
  private final TrialRead trial;
  private final List<Integer> tried = new ArrayList<>();
  private final Map<Difference, SourceField> additions = new LinkedHashMap<>();
  private final List<List<Difference>> changes = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /**
   * @param inUse names that a new field must not have
   * @param all whether to read every record
   */
  Comparison(DeclaredLayout layout, DataSource source, Collection<String> inUse, boolean all) {
    this.layout = layout;
    found = discover(source, all);
    match = new ColumnMatch(layout.fields(), found);
    trial = tryDeclaredTypes(source, hints(null, all));
    for (int i = 0; i < layout.fields().size(); i++) {
      changes.add(changesOf(i));
    }
    findAdditions(source, inUse);
    if (!found.whole() && !layout.format().equals(Format.ODBC)) {
      notes.add(source.name() + ": this comes from " + found.extent());
    }
  }

  /** Those of the declared field of an index. */
  List<Difference> changes(int field) {
    return changes.get(field);
  }

  /** The fields that new columns would get. */
  Map<Difference, SourceField> additions() {
    return additions;
  }

  List<Difference> differences() {
    return Stream.concat(additions.keySet().stream(), changes.stream().flatMap(List::stream))
        .toList();
  }

  List<String> notes() {
    return notes;
  }

  /** What a declared field's column is like now; null if it has gone. */
  @Nullable SourceField columnOf(int field) {
    return match.columnOf(field);
  }

  /** Spells a new field. */
  String statement(SourceField field) {
    return found.layout().statement(field);
  }

  /** Blanks tell fixed columns apart only under headings that the layout knows. */
  private Discovery discover(DataSource source, boolean all) {
    if (layout.input().format().recordLength() > 0) {
      throw new JobFailure(
          source.name()
              + ": records of a fixed /LENGTH do not show their columns, so they cannot be compared");
    }
    Discovery proposed = Discovery.of(source, hints(null, all));
    if (layout.format() != Format.FIXED) {
      return proposed;
    }
    Set<String> names =
        proposed.layout().fields().stream().map(SourceField::name).collect(Collectors.toSet());
    if (proposed.headerLine() != Input.NO_HEADER
        && layout.fields().stream()
            .anyMatch(field -> names.contains(FieldNames.of(field.name())))) {
      return proposed;
    }
    var starts = new TreeSet<>(Set.of(1));
    int end = 0;
    for (Declared field : layout.fields()) {
      Integer size = ((Source.Fixed) field.field().source()).size();
      starts.add(field.position());
      end = size == null ? Integer.MAX_VALUE : Math.max(end, field.position() + size);
    }
    int rest = end;
    if (proposed.lines().stream()
        .skip(proposed.headerLine())
        .anyMatch(line -> line.stripTrailing().codePoints().count() >= rest)) {
      starts.add(rest);
    }
    notes.add(
        source.name() + ": without headings, a fixed column that has moved shows only by its type");
    return Discovery.of(source, hints(List.copyOf(starts), all));
  }

  /** A CSV file's separator is found, as a run finds it. */
  private Hints hints(@Nullable List<Integer> columnStarts, boolean all) {
    Input input = layout.input();
    Field first = layout.fields().getFirst().field();
    Source.Delimited place =
        first.source() instanceof Source.Delimited delimited ? delimited : null;

    return new Hints(
        layout.format(),
        input.format().charset(),
        place == null || layout.format() == Format.CSV ? null : place.separator(),
        place == null ? null : place.frame(),
        layout.format() == Format.FIXED ? null : input.headerLine(),
        input.format().nullText(),
        first.type().decimalComma(),
        null,
        columnStarts,
        all);
  }

  /** Reads each column that is still there as the type that its field declares. */
  private TrialRead tryDeclaredTypes(DataSource source, Hints hints) {
    var types = new HashMap<SourceField, ValueType>();
    for (int i = 0; i < layout.fields().size(); i++) {
      SourceField column = match.columnOf(i);
      tried.add(column == null ? -1 : found.layout().fields().indexOf(column));
      if (column != null) {
        types.put(column, layout.fields().get(i).field().type());
      }
    }
    List<SourceField> fields =
        found.layout().fields().stream()
            .map(column -> column.withType(types.getOrDefault(column, ValueType.TEXT)))
            .toList();
    return TrialRead.of(source, source.input(found.layout().withFields(fields)), hints);
  }

  private List<Difference> changesOf(int index) {
    Declared field = layout.fields().get(index);
    SourceField column = match.columnOf(index);
    if (column == null) {
      if (layout.format().isNested() && !found.whole()) {
        notes.add("no record of the sample has " + field.column() + "; later ones may");
        return List.of();
      }
      return List.of(new Difference(Difference.Kind.REMOVED, field.name(), field.column(), ""));
    }
    var all = new ArrayList<Difference>();
    BiConsumer<Difference.Kind, String> add =
        (kind, detail) -> all.add(new Difference(kind, field.name(), column.heading(), detail));
    if (isRetyped(field, column, tried.get(index))) {
      add.accept(
          Difference.Kind.RETYPED,
          field.field().type().dataType()
              + " to "
              + column.type().dataType()
              + cause(column, tried.get(index)));
    }
    String size = sizeOf(field);
    if (hasOwnSizes() && !size.isEmpty() && !size.equals(sizeOf(column))) {
      add.accept(
          Difference.Kind.RESIZED,
          "size " + size + " to " + (column.size() == null ? "no limit" : sizeOf(column)));
    }
    if (column.position() != field.position() && minds(field)) {
      add.accept(
          Difference.Kind.MOVED, "position " + field.position() + " to " + column.position());
    }
    return all;
  }

  /**
   * Values change a type only where it no longer reads them, so that digits may stay text. A
   * database has changed it when it declares another kind.
   */
  private boolean isRetyped(Declared field, SourceField column, int index) {
    ValueType declared = field.field().type();
    DataType now = column.type().dataType();
    if (trial.misfits().containsKey(index)
        || (declared.dataType() == DataType.WHOLE_NUMBER && now == DataType.NUMERIC)) {
      return true;
    }
    if (declared.kind() == now.kind() || !field.text().has(AttributeKind.TYPE)) {
      return false;
    }
    boolean readsAsDates = declared.kind().isTemporal() && trial.filled().contains(index);
    return layout.format().isDatabase()
        ? !column.sourceType().isEmpty() && !readsAsDates
        : layout.format().isSpreadsheet()
            && declared.kind().isTemporal()
            && now.kind() == Kind.NUMBER
            && trial.fault().isPresent();
  }

  private String cause(SourceField column, int index) {
    Long line = trial.misfits().get(index);
    if (layout.format().isDatabase() && !column.sourceType().isEmpty()) {
      return ", as it is " + column.sourceType();
    }
    return line == null ? "" : ", for the value on line " + line;
  }

  private boolean hasOwnSizes() {
    return layout.format() == Format.ODBC || (layout.format() == Format.FIXED && match.isByName());
  }

  /**
   * The keys of a document have no order, and a position that is not stated matters only in plain
   * text.
   */
  private boolean minds(Declared field) {
    Format format = layout.format();
    return format == Format.DELIMITED
        || format == Format.FIXED
        || (!format.isNested() && field.text().has(AttributeKind.POSITION));
  }

  private String sizeOf(Declared field) {
    String precision = field.text().value(AttributeKind.PRECISION);
    String size = field.text().value(AttributeKind.SIZE);
    return size.isEmpty() || precision.isEmpty() || layout.format() == Format.FIXED
        ? size
        : size + "." + precision;
  }

  private static String sizeOf(SourceField column) {
    return Objects.toString(column.size(), "")
        + (column.precision() == null ? "" : "." + column.precision());
  }

  private void findAdditions(DataSource source, Collection<String> inUse) {
    List<SourceField> added = match.undeclared();
    if (added.isEmpty()) {
      return;
    }
    var names =
        new FieldNames(
            Stream.concat(inUse.stream(), layout.input().fields().stream().map(Field::name))
                .toList());
    var personal = new HashSet<SourceField>();
    found
        .personal(source)
        .keySet()
        .forEach(index -> personal.add(found.layout().fields().get(index)));
    for (SourceField column : added) {
      SourceField field =
          column.withName(names.next(column.name())).withPersonal(personal.contains(column));
      String detail =
          field.type().dataType()
              + " at position "
              + field.position()
              + (field.personal() ? ", looks personal" : "");
      additions.put(
          new Difference(Difference.Kind.ADDED, field.name(), field.heading(), detail), field);
    }
  }
}

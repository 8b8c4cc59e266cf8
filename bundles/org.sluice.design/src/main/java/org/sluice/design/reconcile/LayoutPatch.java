package org.sluice.design.reconcile;

import static org.sluice.lang.catalog.AttributeKind.FORMAT;
import static org.sluice.lang.catalog.AttributeKind.FRAME;
import static org.sluice.lang.catalog.AttributeKind.POSITION;
import static org.sluice.lang.catalog.AttributeKind.PRECISION;
import static org.sluice.lang.catalog.AttributeKind.SEPARATOR;
import static org.sluice.lang.catalog.AttributeKind.SIZE;
import static org.sluice.lang.catalog.AttributeKind.TYPE;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sluice.design.discover.Format;
import org.sluice.design.discover.SourceField;
import org.sluice.design.reconcile.DeclaredLayout.Declared;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.plan.ValueType;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.SectionEdits;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.syntax.Statement;

/**
 * Makes some differences in a layout's text. No statement moves, and only its attributes change.
 */
final class LayoutPatch {
  private final DeclaredLayout layout;
  private final Comparison comparison;
  private final List<Entry> entries = new ArrayList<>();

  /** A field that the layout is to have. */
  private record Entry(@Nullable Statement origin, StatementText text, int position) {}

  private LayoutPatch(DeclaredLayout layout, Comparison comparison) {
    this.layout = layout;
    this.comparison = comparison;
  }

  /** The file's new text. */
  static String apply(DeclaredLayout layout, Comparison comparison, Set<Difference> chosen) {
    var patch = new LayoutPatch(layout, comparison);
    for (int i = 0; i < layout.fields().size(); i++) {
      patch.keep(
          i,
          comparison.changes(i).stream().filter(chosen::contains).map(Difference::kind).toList());
    }
    comparison
        .additions()
        .forEach(
            (difference, field) -> {
              if (chosen.contains(difference)) {
                patch.add(field);
              }
            });
    return layout.with(patch.wanted());
  }

  private void keep(int index, List<Difference.Kind> changes) {
    Declared field = layout.fields().get(index);
    SourceField column = comparison.columnOf(index);
    if (changes.contains(Difference.Kind.REMOVED)) {
      return;
    }
    StatementText text = field.text();
    int position = field.position();
    if (column != null && changes.contains(Difference.Kind.RETYPED)) {
      text = retyped(text, column.type());
    }
    if (column != null && changes.contains(Difference.Kind.RESIZED)) {
      text = text.with(SIZE, Objects.toString(column.size(), ""));
      text =
          layout.format() == Format.FIXED
              ? text
              : text.with(PRECISION, Objects.toString(column.precision(), ""));
    }
    if (column != null && changes.contains(Difference.Kind.MOVED)) {
      position = column.position();
      text = text.with(POSITION, Integer.toString(position));
    }
    entries.add(new Entry(field.statement(), text, position));
  }

  private static StatementText retyped(StatementText text, ValueType type) {
    String format = type.format();
    StatementText typed =
        text.with(TYPE, type.dataType().name())
            .with(FORMAT, format == null ? "" : Quoting.string(format));
    return type.kind() == Kind.NUMBER ? typed : typed.without(PRECISION);
  }

  /** A new field is parted from the others as they are from each other. */
  private void add(SourceField field) {
    boolean taken = entries.stream().anyMatch(entry -> entry.position() == field.position());
    int last = entries.stream().mapToInt(Entry::position).max().orElse(0);
    Format format = layout.format();
    int position =
        format.isNested() || (format == Format.ODBC && taken) ? last + 1 : field.position();
    StatementText model = layout.fields().getFirst().text();
    StatementText text =
        StatementText.of(comparison.statement(field.withPlace(position, field.size())))
            .with(SEPARATOR, model.value(SEPARATOR))
            .with(FRAME, model.value(FRAME));
    boolean unplaced = !format.isText() && !format.isSpreadsheet() && !model.has(POSITION);
    int index = entries.size();
    while (index > 0 && entries.get(index - 1).position() > position) {
      index--;
    }
    entries.add(index, new Entry(null, unplaced ? text.without(POSITION) : text, position));
  }

  /**
   * In plain text, a field without a position follows the one before it, which may now be another.
   */
  private List<SectionEdits.Wanted> wanted() {
    boolean byPosition = layout.format() == Format.DELIMITED || layout.format() == Format.FIXED;
    var before = new IdentityHashMap<Statement, Entry>();
    for (int i = 1; i < layout.fields().size(); i++) {
      Declared previous = layout.fields().get(i - 1);
      before.put(
          layout.fields().get(i).statement(),
          new Entry(previous.statement(), previous.text(), previous.position()));
    }
    var wanted = new ArrayList<SectionEdits.Wanted>();
    Entry previous = null;
    for (Entry entry : entries) {
      boolean unsettled =
          byPosition
              && !entry.text().has(POSITION)
              && !endsAlike(previous, before.get(entry.origin()));
      wanted.add(new SectionEdits.Wanted(entry.origin(), unsettled ? placed(entry) : entry.text()));
      previous = entry;
    }
    return wanted;
  }

  private static boolean endsAlike(@Nullable Entry one, @Nullable Entry other) {
    if (one == null || other == null) {
      return one == null && other == null;
    }
    return one.position() == other.position()
        && one.text().value(SIZE).equals(other.text().value(SIZE));
  }

  /** A position without a separator would count characters. */
  private StatementText placed(Entry entry) {
    StatementText text = entry.text().with(POSITION, Integer.toString(entry.position()));
    return text.has(SEPARATOR)
        ? text
        : text.with(SEPARATOR, layout.fields().getFirst().text().value(SEPARATOR));
  }
}

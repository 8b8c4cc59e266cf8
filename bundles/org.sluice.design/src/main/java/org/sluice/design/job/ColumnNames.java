package org.sluice.design.job;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.edit.Quoting;
import org.sluice.lang.edit.StatementText;

/** Gives the fields of one target the names that their columns had, and no name twice. */
final class ColumnNames {
  private final FieldStyle style;
  private final RecordColumns record;
  private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  ColumnNames(FieldStyle style, RecordColumns record, List<String> taken) {
    this.style = style;
    this.record = record;
    this.taken.addAll(taken);
  }

  /**
   * States a field's column.
   *
   * @param reference the field that it stands for, whose column it takes unless it has its own
   */
  StatementText name(StatementText field, String reference, @Nullable OutsideName own) {
    OutsideName known = own != null ? own : record.outsideName(reference, style.naming());
    if (style.naming().isEmpty()) {
      // Lines have no headings, but a reader still sees which of a table's columns a field was.
      return known != null && (own != null || known.attribute() == AttributeKind.EXT_FIELD)
          ? field.with(known.attribute(), Quoting.string(known.text()))
          : field;
    }

    AttributeKind attribute = style.naming().getFirst();
    boolean hidden = own == null && reference.contains(".");
    String spelt = known == null || hidden ? "" : known.in(attribute);
    String column = unique(spelt, reference.replace('.', '_'));
    boolean needed =
        !column.equals(FieldRow.added(field).name())
            || (known != null && known.attribute() == attribute);
    return needed && !column.isEmpty() ? field.with(attribute, Quoting.string(column)) : field;
  }

  private String unique(String wanted, String fallback) {
    if (!wanted.isEmpty() && taken.add(wanted)) {
      return wanted;
    }
    String name = fallback;
    for (int i = 2; !name.isEmpty() && !taken.add(name); i++) {
      name = fallback + "_" + i;
    }
    return name;
  }
}

package org.sluice.ui.preview;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sluice.engine.plan.Kind;
import org.sluice.engine.preview.Table;

/**
 * A column on the screen. A masked field has two: its original, then its masked value.
 *
 * @param field the index of the field in its table
 */
record GridColumn(String heading, Role role, int field, boolean numeric) {
  /** What a column shows. */
  enum Role {
    COPIED,
    DERIVED,
    ORIGINAL,
    MASKED
  }

  static List<GridColumn> of(List<Table.Column> fields) {
    List<GridColumn> columns = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      Table.Column field = fields.get(i);
      boolean numeric = field.kind() == Kind.NUMBER;
      if (field.originalName() != null) {
        columns.add(
            new GridColumn(field.originalName() + " (original)", Role.ORIGINAL, i, numeric));
      }
      columns.add(
          switch (field.derivation()) {
            case COPIED -> new GridColumn(field.name(), Role.COPIED, i, numeric);
            case DERIVED -> new GridColumn(field.name(), Role.DERIVED, i, numeric);
            case MASKED -> new GridColumn(field.name(), Role.MASKED, i, numeric);
          });
    }
    return columns;
  }

  @Nullable String valueIn(Table.Row row) {
    Table.Cell cell = row.cells().get(field);
    return role == Role.ORIGINAL ? cell.original() : cell.value();
  }
}

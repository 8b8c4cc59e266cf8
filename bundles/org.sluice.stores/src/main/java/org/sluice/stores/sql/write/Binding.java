package org.sluice.stores.sql.write;

import java.util.List;
import org.sluice.engine.store.ColumnType;
import org.sluice.engine.store.TargetColumn;
import org.sluice.stores.sql.jdbc.Column;
import org.sluice.stores.sql.read.TableSource;
import org.sluice.stores.value.FieldSpelling;

/**
 * A field, and the column that takes its values.
 *
 * @param nullText what to write in place of NULL; empty for NULL itself
 */
record Binding(TargetColumn field, Column column, String nullText) {
  /**
   * Whether each value comes unchanged from a column of a source's table that has the same name.
   */
  boolean copiesItself(TableSource source) {
    List<TargetColumn.Origin> origins = field.origins();
    return origins.size() == 1
        && source.equals(origins.getFirst().source())
        && source.column(origins.getFirst().column()).name().equals(column.name());
  }

  /**
   * Whether each value was read from a column of just this type, and is still spelt as it was
   * there.
   */
  boolean keepsType() {
    ColumnType own = column.type();
    return !field.origins().isEmpty()
        && !new FieldSpelling(field.field().type()).changes(own.kind())
        && field.origins().stream()
            .map(TargetColumn.Origin::type)
            .allMatch(
                type ->
                    type.dialect().equals(own.dialect())
                        && type.kind() == own.kind()
                        && type.size() == own.size()
                        && type.scale() == own.scale());
  }

  static List<String> names(List<Binding> bindings) {
    return bindings.stream().map(binding -> binding.column().name()).toList();
  }
}

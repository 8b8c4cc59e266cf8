package org.sluice.design.job;

import java.util.Objects;
import org.sluice.lang.catalog.AttributeKind;
import org.sluice.lang.catalog.StatementKind;
import org.sluice.lang.edit.StatementText;
import org.sluice.lang.syntax.Statement;

/**
 * An {@code /INCLUDE} or an {@code /OMIT}.
 *
 * @param condition as the script spells it, such as {@code STATE EQ "NY"}
 */
public record RowFilter(boolean include, String condition) {
  static RowFilter of(Statement filter) {
    StatementText text = StatementText.of(filter);
    return new RowFilter(
        filter.is(StatementKind.INCLUDE),
        Objects.requireNonNullElse(text.clause("WHERE"), text.value(AttributeKind.CONDITION)));
  }

  StatementText text() {
    return StatementText.checked((include ? "/INCLUDE" : "/OMIT") + " WHERE " + condition);
  }
}

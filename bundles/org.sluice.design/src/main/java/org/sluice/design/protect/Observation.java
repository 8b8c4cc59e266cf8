package org.sluice.design.protect;

import java.util.List;
import java.util.Optional;
import org.sluice.design.dataclass.Finding;
import org.sluice.design.dataclass.StandardClass;
import org.sluice.stores.sql.schema.Content;

/**
 * What a column's values have shown. It holds none of them.
 *
 * @param content what they are, whatever the column declares
 * @param longest in bytes
 * @param mixedCase whether both capitals and small letters occur
 * @param lists whether all are JSON arrays
 * @param origin the personal column whose values they repeat, if only that gave them away
 */
record Observation(
    Content content,
    Optional<Finding> finding,
    int longest,
    boolean mixedCase,
    boolean lists,
    Optional<ColumnId> origin) {
  Observation repeating(ColumnId personal) {
    var found = new Finding(StandardClass.FREE_TEXT, Finding.Basis.VALUES, List.of());
    return new Observation(
        content, Optional.of(found), longest, mixedCase, lists, Optional.of(personal));
  }
}

package org.sluice.design.protect;

import java.util.Optional;
import org.sluice.design.dataclass.Finding;
import org.sluice.stores.sql.schema.Content;

/**
 * What a column's values have shown. It holds none of them.
 *
 * @param content what they are, whatever the column declares
 * @param longest in bytes
 * @param mixedCase whether both capitals and small letters occur
 * @param lists whether all are JSON arrays
 */
record Observation(
    Content content, Optional<Finding> finding, int longest, boolean mixedCase, boolean lists) {}

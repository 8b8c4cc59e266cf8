package org.sluice.engine.plan;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A sort key.
 *
 * @param locale a language tag whose alphabet orders text, or null for bytes
 */
public record Key(Expr value, boolean descending, boolean ignoreCase, @Nullable String locale)
    implements Serializable {}

package org.sluice.engine.plan;

import java.io.Serializable;

/** An {@code /INCLUDE} or, when {@code include} is false, an {@code /OMIT}. */
public record Filter(boolean include, Expr condition) implements Serializable {}

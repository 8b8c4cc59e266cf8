package org.sluice.design.job;

import java.util.function.UnaryOperator;

/**
 * A rule, as a field takes it.
 *
 * @param spelling turns a value, such as a field's name, into a call or a {@code SET=...} on it
 * @param givesText whether the result is text, whatever the value was
 */
public record FieldRule(UnaryOperator<String> spelling, boolean givesText) {}

package org.sluice.engine.work;

/**
 * A batch's place in the order of a run.
 *
 * @param last false if another batch of the same piece of work follows
 */
public record Ticket(long number, boolean last) {}

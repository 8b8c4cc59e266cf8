package org.sluice.engine.pipeline;

import org.sluice.engine.join.JoinCounts;

/**
 * What a join did.
 *
 * @param rejected the rows that were kept, but lost as one of their records was then found bad
 */
public record JoinResult(JoinCounts found, long rejected) {}

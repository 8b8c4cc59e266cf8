/**
 * Sums, counts and extremes.
 *
 * <p>A record's share of an aggregate is a tally, written as bytes. Tallies merge in any order, so
 * the same ones serve a group, a moving window, and the folding of equal keys before a sort.
 */
package org.sluice.engine.aggregate;

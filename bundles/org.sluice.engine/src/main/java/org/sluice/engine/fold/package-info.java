/**
 * Merges the records that differ only in what they add to aggregates, so that fewer need sorting.
 *
 * <p>Such records share an entry of a hash table, which all threads fill, a part at a time. An
 * entry is a row of {@link org.sluice.engine.sort.Payload}: the rank of its last record, the
 * columns that identify it, and its tallies.
 *
 * <p>In a large table, finding the page of memory that an entry is on costs more than all else. So
 * records wait in a queue for their part, until they are many for each of its pages.
 */
package org.sluice.engine.fold;

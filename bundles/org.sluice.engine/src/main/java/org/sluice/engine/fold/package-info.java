/**
 * Merges the records that differ only in what they add to aggregates, so that fewer need sorting.
 *
 * <p>Such records share an entry of a hash table, which all threads fill, a part at a time. An
 * entry is a row of {@link org.sluice.engine.sort.Payload}: the origin of its last record, the
 * columns that identify it, its tallies and its sort key. The key ends with that origin, so a sort
 * puts the entries of one key in the order of their last records.
 */
package org.sluice.engine.fold;

/**
 * Merges the records that differ only in what they add to aggregates, so that fewer need sorting.
 *
 * <p>Such records share an entry of a hash table, which all threads fill, a part at a time. Records
 * and entries are rows of longs, so that each step is a short loop over one column. What fits no
 * long lies in a heap beside them.
 *
 * <p>In a large table, waiting for memory costs more than all else. So records queue for their part
 * until they are about as many as its entries, and the part is then read into the cache in one go.
 */
package org.sluice.engine.fold;

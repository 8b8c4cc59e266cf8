/**
 * The one sorter. It is stable, orders entries by the bytes of their keys, and spills what does not
 * fit its memory.
 *
 * <p>Entries pile up as they come. To sort the pile, splitters from a sample of it cut it into
 * buckets that each fit a core's cache; threads sort the buckets side by side, and hand them on in
 * order with no merge. A full pile goes to disk in the same way as a run, and runs are merged by
 * taking the next stretch of keys from all of them and sorting that.
 */
package org.sluice.engine.sort;

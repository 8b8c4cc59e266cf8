/**
 * The one sorter. It is stable, orders entries by the bytes of their keys, and spills what does not
 * fit its memory.
 *
 * <p>Entries pile up in slabs as they come. To sort the pile, splitters from a sample of it define
 * buckets that each fit a core's cache, and each slab is regrouped by bucket. Threads then collect
 * and sort the buckets side by side, and hand them on in order with no merge. Memory is thus only
 * ever read in long stretches. A full pile goes to disk in the same way as a run, and runs are
 * merged by collecting the next range of keys from all of them and sorting that. A pile that has
 * come in order is handed on as it lies.
 */
package org.sluice.engine.sort;

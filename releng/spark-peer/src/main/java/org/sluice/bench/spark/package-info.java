/** Jobs of the benchmarks, as a user of Spark alone would write them. */
package org.sluice.bench.spark;

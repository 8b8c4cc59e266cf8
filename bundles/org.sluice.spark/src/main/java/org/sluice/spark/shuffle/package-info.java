/**
 * Brings each range of keys to one task. The sorter's entries travel in blocks, never one by one.
 */
package org.sluice.spark.shuffle;

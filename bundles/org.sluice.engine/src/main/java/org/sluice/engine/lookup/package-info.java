/**
 * Keeps the entries of a set so that they can be found by key and read by index: in memory, in a
 * temporary file, or in their database behind a cache. All three give the same answers. This
 * package knows only bytes; {@code set} knows what they mean.
 */
package org.sluice.engine.lookup;

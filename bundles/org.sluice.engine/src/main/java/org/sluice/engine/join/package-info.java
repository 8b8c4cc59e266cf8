/**
 * Pairs the entries of a join's two sides, which one sorter has put in order together.
 *
 * <p>A key's right entries come before its left ones, so only they have to be remembered. Threads
 * match their parts side by side; all that one hands to the next is the right entries of its last
 * key, on disk if they are many.
 */
package org.sluice.engine.join;

/**
 * Turns a plan's expressions into nodes that compute a batch at a time. Every field is text, in its
 * type's spelling; numbers and dates exist only inside an expression. Each thread binds nodes of
 * its own.
 */
package org.sluice.engine.eval;

/**
 * Functions that put a nearby or similar value in the place of the real one. Under a secret their
 * results are stored data, which docs/constructions.md specifies.
 */
package org.sluice.engine.variance;

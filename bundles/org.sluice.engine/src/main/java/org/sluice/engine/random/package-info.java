/**
 * Random values. Each is a function of the run's seed, the rule that draws it and the record's
 * number, so that no two threads share a stream, and the order of their work changes nothing.
 */
package org.sluice.engine.random;

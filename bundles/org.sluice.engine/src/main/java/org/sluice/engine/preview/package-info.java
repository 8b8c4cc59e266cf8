/**
 * Runs a plan on the start of its sources, into tables in memory. It never opens a target, and
 * never reads a pipe.
 */
package org.sluice.engine.preview;

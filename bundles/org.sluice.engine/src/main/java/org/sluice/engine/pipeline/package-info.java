/** Wires a plan's readers, sections and sorter together for each thread, and drives them. */
package org.sluice.engine.pipeline;

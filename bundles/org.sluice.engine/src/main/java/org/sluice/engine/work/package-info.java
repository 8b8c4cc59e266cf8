/**
 * Threads that each carry a numbered piece of work through all its steps, and wait for their turn
 * at the steps where order matters. Results therefore never depend on the number of threads.
 */
package org.sluice.engine.work;

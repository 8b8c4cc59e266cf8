/** Keeps a layout, and the jobs that use it, in step with its source. */
package org.sluice.design.reconcile;

/** Checking a flow and running its steps. */
package org.sluice.flow.run;

/** Flows: their model, running and exporting them, and the diagrams of flows and jobs. */
package org.sluice.flow;

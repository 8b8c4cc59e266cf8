/** Derives from a script how its fields get from its sources to its targets. No data is opened. */
package org.sluice.flow.mapping;

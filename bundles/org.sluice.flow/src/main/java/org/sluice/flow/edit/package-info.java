/** Making flows and changing them. */
package org.sluice.flow.edit;

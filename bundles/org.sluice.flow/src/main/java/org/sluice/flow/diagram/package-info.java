/** Lays out mappings and flows, and draws them as scenes. It needs no display. */
package org.sluice.flow.diagram;
